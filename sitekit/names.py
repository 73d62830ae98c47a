"""The names that people give to things, such as leagues, entries and contests."""

import re
import unicodedata

from sitekit.refusals import Refusal

# Emoji are built with the first, and Persian is spelled with the second.
_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs")
# Unicode files these as letters and symbols, but they are drawn as nothing.
_BLANKS = (
    "\N{HANGUL FILLER}\N{HALFWIDTH HANGUL FILLER}\N{HANGUL CHOSEONG FILLER}"
    "\N{HANGUL JUNGSEONG FILLER}\N{BRAILLE PATTERN BLANK}"
)


def visible_name(name: str, max_length: int) -> str:
    """One line, without the characters that could reorder the text around it.

    Empty if none of it could be seen.
    """
    kept = "".join(filter(_is_kept, " ".join(name.split())))
    line = " ".join(kept.split()).strip(f" {_JOINERS}")[:max_length]
    return line if any(map(_shows_by_itself, line)) else ""


def require_name(name: str, max_length: int, if_missing: str) -> str:
    if not (visible := visible_name(name, max_length)):
        raise Refusal("invalid_name", if_missing)
    return visible


def as_slug(text: str) -> str:
    """A name that goes in addresses, such as a board's or a list's, as it is stored."""
    return text.strip().lower()


def slug_pattern(max_length: int) -> re.Pattern[str]:
    return re.compile(rf"[a-z0-9][a-z0-9_-]{{0,{max_length - 1}}}")


def _is_kept(character: str) -> bool:
    return character in _JOINERS or unicodedata.category(character) not in _CONTROL_CATEGORIES


def _shows_by_itself(character: str) -> bool:
    is_mark = unicodedata.category(character).startswith("M")
    return not is_mark and character not in f" {_JOINERS}{_BLANKS}"
