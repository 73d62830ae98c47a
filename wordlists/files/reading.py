"""A file's entries, sorted into words and what is passed over."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from sitekit.decoding import decode
from solver.letters import Alphabet, has_two_is, small
from solver.wordlist import MAX_WORDS, WHY_FIVE
from solver.words import WORD_LENGTH
from wordlists.files.arrays import array_entries
from wordlists.files.entries import BadWordFile, Entry
from wordlists.files.lines import line_entries

MAX_FILE_MEGABYTES = 16
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024**2
_EXAMPLES = 5


class Reason(StrEnum):
    TITLE = "a title or a note"
    LENGTH = "not five letters long"
    NOT_LETTERS = "holding something other than letters"
    OFF_THE_KEYBOARD = "holding a letter that is not on the keyboard"
    REPEATED = "already read"


@dataclass(frozen=True)
class Reading:
    words: tuple[str, ...]
    passed_over: dict[Reason, list[Entry]]
    warnings: tuple[str, ...]

    @property
    def notes(self) -> list[str]:
        return [*self.warnings, *(_note(*item) for item in self.passed_over.items())]


def read_path(path: Path, alphabet: Alphabet | None = None) -> Reading:
    try:
        with path.open("rb") as file:
            return read_words(file.read(MAX_FILE_BYTES + 1), alphabet)
    except OSError as error:
        raise BadWordFile(f"Cannot read {path}: {error.strerror}.") from error
    except BadWordFile as fault:
        raise BadWordFile(f"{path}: {fault}") from None


def read_words(content: bytes, alphabet: Alphabet | None = None) -> Reading:
    """With no alphabet given, any letters make a word."""
    if len(content) > MAX_FILE_BYTES:
        raise BadWordFile(f"a word list may have {MAX_FILE_MEGABYTES} MB.")
    text = decode(content)
    if "\0" in text.rstrip("\0"):
        raise BadWordFile("it is not text. Unpack an archive, or save a spreadsheet as CSV.")
    entries = array_entries(text) or line_entries(text.rstrip("\0\x1a"))
    words: set[str] = set()
    passed_over = defaultdict(list)
    two_is = has_two_is(text)
    for entry in entries:
        word = alphabet.spell(entry.text) if alphabet else small(entry.text, two_is=two_is)
        if reason := _reason_against(entry, word, alphabet, words):
            passed_over[reason].append(entry)
        else:
            words.add(word)
    # First, since a wrong encoding is why no word would fit a keyboard.
    warnings = _warnings(content, text)
    _check_count(words, passed_over)
    return Reading(tuple(sorted(words)), dict(passed_over), warnings)


def _reason_against(
    entry: Entry, word: str, alphabet: Alphabet | None, words: set[str]
) -> Reason | None:
    if entry.is_title:
        return Reason.TITLE
    if not word.isalpha():
        return Reason.NOT_LETTERS
    if len(word) != WORD_LENGTH:
        return Reason.LENGTH
    if alphabet and not alphabet.writes(word):
        return Reason.OFF_THE_KEYBOARD
    return Reason.REPEATED if word in words else None


def _check_count(words: set[str], passed_over: dict[Reason, list[Entry]]) -> None:
    if len(words) > MAX_WORDS:
        raise BadWordFile(f"it holds {len(words):,} words, and a list may have {MAX_WORDS:,}.")
    if not words:
        why_five = f"No other length can be played: {WHY_FIVE}." * (Reason.LENGTH in passed_over)
        notes = (_note(*item) for item in passed_over.items())
        raise BadWordFile(
            " ".join(["it holds no words of five letters.", *notes, why_five]).strip()
        )


def _warnings(content: bytes, text: str) -> tuple[str, ...]:
    """Bytes that are not Unicode were read as Western European, which they need not be."""
    if b"\0" in content or content.startswith(b"\xff\xfe") or _is_utf8(content):
        return ()
    letters = Counter(map(str.isascii, filter(str.isalpha, text)))
    if letters[True] < letters[False]:
        raise BadWordFile("its letters cannot be told in this encoding. Save it as UTF-8.")
    return ("It is not UTF-8, and was read as Western European. Check the alphabet.",)


def _is_utf8(content: bytes) -> bool:
    return content.decode(errors="ignore").encode() == content


def _note(reason: Reason, entries: list[Entry]) -> str:
    examples = ", ".join(
        f"{entry.shown if entry.is_title else _capitals(entry.shown)} (line {entry.line})"
        for entry in entries[:_EXAMPLES]
    )
    more = " and others" * (len(entries) > _EXAMPLES)
    return f"Passed over {len(entries):,} as {reason}: {examples}{more}."


def _capitals(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text)
    return Alphabet(small(shown)).capitals(small(shown))
