"""WhatsApp's text export. A timestamp shows where a message begins, and is never read as a date."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import IO

from django.utils.translation import gettext as _

from games.leagues.chat_exports.limits import MAX_MESSAGE_CHARACTERS, giving_way
from games.leagues.chat_exports.messages import Author, Message
from games.leagues.chat_exports.names import comparable
from games.leagues.outside.share_texts import may_have_a_score
from sitekit.refusals import Refusal

# Every repeat in these patterns is bounded, so that no line costs more than its length.
_DATE = (
    r"(?:\d{1,4} ?[./年년-] ?\d{1,2} ?[./月월-] ?\d{1,4}"
    r"|\d{1,2}[ ./-]{1,2}[^\W\d]{3,9}[ .,/-]{1,2}\d{2,4}"
    r"|[^\W\d]{3,9}\.? \d{1,2},? \d{4})"
)
_TIME = r"\d{1,2}(?:[:.]| ?h ?)\d\d(?:[:.]\d\d)?"
# Such as ", " or " p. m." or " 下午" or " in the evening".
_WORDS = r"[^\d\n:\[\]]{0,24}?"
_HEADER = re.compile(
    rf"(?P<line_end>\r?\n)[ \t]{{0,8}}(?P<bracket>\[)?"
    rf"(?:{_DATE}(?!\d){_WORDS}{_TIME}|(?P<time_first>{_TIME})(?!\d){_WORDS}{_DATE})"
    rf"(?(bracket){_WORDS}\](?: -)? ?|(?:{_WORDS} [-\u2010-\u2015]|(?: ?[AaPp]\.?[Mm]\.?)?:) )"
)
_DIRECTION_MARKS = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_OTHER_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_LONE_CARRIAGE_RETURN = re.compile(r"\r(?!\n)")

_UP_TO_A_COLON = re.compile(r"((?:(?!/6).){1,100}?)[:\uff1a](?: |(?=\r?\n)|\Z)")
_UP_TO_A_BARE_COLON = re.compile(r"((?:(?!/6).){1,100}?)[:\uff1a](?!//)")
_QUOTATION_MARK = re.compile('["“”„«»]')
_A_NAME = r"[^\n:]{1,100}:"
# From any of these on, a message may be someone else's.
_PASSED_ON = re.compile(
    "|".join(
        [
            # A copied message, with its time: "[1/4, 7:05 PM] Ann:".
            rf"\[[^\[\]\n]{{0,24}}?{_TIME}[^\[\]\n]{{0,24}}\] ?{_A_NAME}",
            # A line of another export, in a spelling that is known or only looks like one.
            rf"^{_DATE}{_WORDS}{_TIME}{_WORDS}(?: [-\u2013]|:) {_A_NAME}",
            rf"^(?=.{{0,24}}\d[./-] ?\d).{{0,36}}?\d:\d\d.{{0,24}}?[-\u2013;] {_A_NAME}",
            r"\A\[?Forwarded\b",
            # A score in quotation marks, as in a notice of the group's new name.
            r'(?<!\S)["“„«][^"“”»\n]{0,60}/6',
        ]
    ),
    re.MULTILINE,
)
_QUOTED_LINE = re.compile(r"^> .*\n?", re.MULTILINE)

_PIECE_CHARACTERS = 4096
_MAX_NAMES_COUNTED = 50_000
_MESSAGES_THAT_SHOW_A_NAME = 3


def is_export(start: str) -> bool:
    return bool(_HEADER.search("\n" + _tidied(start)))


def messages_in(open_text: Callable[[], IO[str]]) -> Iterator[Message]:
    """Those that may hold a result.

    Reads the text twice, because only the whole chat shows where some names end.
    """
    names = _Names()
    for entry in giving_way(_entries(open_text())):
        names.count(*_name_and_text(entry))
    author_named = lru_cache(1024)(lambda name: Author(f"whatsapp:{comparable(name)}", name))
    for entry in giving_way(_entries(open_text())):
        if not may_have_a_score(entry):
            continue
        name, text = names.corrected(*_name_and_text(entry))
        own, passed_on = ("", text) if names.begins_with_another(name, text) else _parts_of(text)
        yield Message(author_named(name) if name else None, own, passed_on)


class _Names:
    """Tells "Dr: Who: hello", from Dr: Who, apart from "Ann: ouch: hello", from Ann."""

    def __init__(self) -> None:
        self._without_label: set[str] = set()
        self._with_label: Counter[tuple[str, str]] = Counter()
        self._chat_with_label: Counter[tuple[str, str]] = Counter()
        self._labels_of: Counter[str] = Counter()

    def count(self, name: str, text: str) -> None:
        if len(self._without_label) + len(self._with_label) > _MAX_NAMES_COUNTED:
            return
        if label := _UP_TO_A_COLON.match(text):
            self._labels_of[name] += (name, label[1]) not in self._with_label
            self._with_label[name, label[1]] += 1
            self._chat_with_label[name, label[1]] += "/6" not in text
        else:
            self._without_label.add(name)

    def corrected(self, name: str, text: str) -> tuple[str, str]:
        label = _UP_TO_A_COLON.match(text)
        if name and label and self._is_one_name(name, label[1]):
            return f"{name}: {label[1]}", text[label.end() :]
        return name, text

    def begins_with_another(self, name: str, text: str) -> bool:
        """As when one person posts for another."""
        label = _UP_TO_A_COLON.match(text)
        return label is not None and label[1] != name and label[1] in self._without_label

    def _is_one_name(self, name: str, label: str) -> bool:
        chat = self._chat_with_label[name, label]
        if name in self._without_label:
            return chat >= _MESSAGES_THAT_SHOW_A_NAME
        # One label, and only ever before a result, is a habit such as "today:".
        return self._with_label[name, label] > 1 and (chat > 0 or self._labels_of[name] > 1)


def _entries(text: IO[str]) -> Iterator[str]:
    """What follows each timestamp that the app wrote, as against one that someone pasted."""
    first: re.Match[str] | None = None
    uses_crlf = False
    entry = ""
    for piece in _pieces(text):
        start = 0
        for header in _HEADER.finditer(piece):
            first = first or header
            if _layout(header) != _layout(first):
                continue
            # An iPhone ends a message with CRLF, and a line inside it with LF alone.
            if uses_crlf and header["line_end"] == "\n":
                continue
            uses_crlf = bool(header["bracket"]) and header["line_end"] == "\r\n"
            yield entry + piece[start : header.start()]
            entry, start = "", header.end()
        entry += piece[start:]
        if len(entry) > MAX_MESSAGE_CHARACTERS:
            raise _overlong()
    yield entry


def _pieces(text: IO[str]) -> Iterator[str]:
    """Whole lines, each with the line end that comes before it."""
    line_end = "\n"
    while piece := text.read(_PIECE_CHARACTERS):
        rest_of_line = text.readline(MAX_MESSAGE_CHARACTERS)
        if len(rest_of_line) == MAX_MESSAGE_CHARACTERS:
            raise _overlong()
        piece = _tidied(piece + rest_of_line)
        lines = piece.removesuffix("\n").removesuffix("\r")
        yield line_end + lines
        line_end = piece[len(lines) :]


def _tidied(text: str) -> str:
    text = _OTHER_SPACES.sub(" ", _DIRECTION_MARKS.sub("", text))
    return _LONE_CARRIAGE_RETURN.sub("\n", text)


def _layout(header: re.Match[str]) -> tuple[bool, bool]:
    return bool(header["bracket"]), bool(header["time_first"])


def _name_and_text(entry: str) -> tuple[str, str]:
    """A notice has no name, though it may have a colon: Ann renamed the group "Wordle: us"."""
    found = _UP_TO_A_COLON.match(entry) or _UP_TO_A_BARE_COLON.match(entry)
    if not found or len(_QUOTATION_MARK.findall(found[1])) % 2:
        return "", entry
    return found[1].strip(), entry[found.end() :]


def _parts_of(text: str) -> tuple[str, str]:
    """The author's own words, and what they passed on."""
    found = _PASSED_ON.search(text)
    own, rest = (text[: found.start()], text[found.start() :]) if found else (text, "")
    return _QUOTED_LINE.sub("", own), "".join(_QUOTED_LINE.findall(own)) + rest


def _overlong() -> Refusal:
    message = _("The file has a message longer than WhatsApp allows. Export the chat again.")
    return Refusal("damaged_export", message)
