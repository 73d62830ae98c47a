"""Reads a word list for `solve`, however an editor or a spreadsheet saved it."""

import re
from pathlib import Path
from typing import NamedTuple

from sitekit.decoding import decode
from solver.words import is_well_formed

MAX_WORDS = 20_000
MAX_FILE_BYTES = 1024**2

_TOKEN = re.compile(r"\w+")
_NUMBER = re.compile(r"\d+(e\d*)?", re.IGNORECASE)
_COMMENT = re.compile(r"(#|//|```).*")
_HEADING = re.compile(r"(word|answer|guess|solution|wordlist|list)(e?s)?|wordle|sep", re.IGNORECASE)
# These may label a column or its sum, but they are words too.
_LABELS = ("words", "guess", "total")
_SHOWN_CHARACTERS = 20


class BadWordFile(Exception):
    pass


class WordFile(NamedTuple):
    words: tuple[str, ...]
    skipped_lines: tuple[int, ...]  # titles above the words and notes below them


class _Line(NamedTuple):
    number: int
    tokens: list[str]

    @property
    def non_words(self) -> list[str]:
        return [token for token in self.tokens if not is_well_formed(token.lower())]

    @property
    def is_prose(self) -> bool:
        if len(self.tokens) == 1:
            return any(map(_HEADING.fullmatch, self.non_words))
        return 2 * len(self.non_words) >= len(self.tokens)


def read_word_file(path: Path) -> WordFile:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadWordFile(f"Cannot read {path}: {error.strerror}.") from error
    try:
        return parse_words(content)
    except BadWordFile as fault:
        raise BadWordFile(f"{path}: {fault}") from None


def parse_words(content: bytes) -> WordFile:
    if len(content) > MAX_FILE_BYTES:
        raise BadWordFile("a word list may have 1 MB.")
    lines = _lines(decode(content))
    body = _without_labels(_without_prose_around(lines))
    if wrong := next((line for line in body if line.non_words), None):
        shown = wrong.non_words[0][:_SHOWN_CHARACTERS]
        raise BadWordFile(f"line {wrong.number}: {shown!r} is not five letters from a to z.")
    words = sorted({token.lower() for line in body for token in line.tokens})
    if not words:
        raise BadWordFile("it holds no words of five letters.")
    if len(words) > MAX_WORDS:
        raise BadWordFile(f"it holds {len(words)} words, and a list may have {MAX_WORDS}.")
    skipped = {line.number for line in lines} - {line.number for line in body}
    return WordFile(tuple(words), tuple(sorted(skipped)))


def _lines(text: str) -> list[_Line]:
    """The lines that hold more than comments and numbers, such as counts or row numbers."""
    tokens = (_TOKEN.findall(_COMMENT.sub("", line)) for line in text.split("\n"))
    lines = (
        _Line(number, [token for token in found if not _NUMBER.fullmatch(token)])
        for number, found in enumerate(tokens, start=1)
    )
    return [line for line in lines if line.tokens]


def _without_prose_around(lines: list[_Line]) -> list[_Line]:
    places = [place for place, line in enumerate(lines) if not line.is_prose]
    # Where every line looks like prose, the one after the header is the best to complain of.
    return lines[places[0] : places[-1] + 1] if places else lines[1:]


def _without_labels(lines: list[_Line]) -> list[_Line]:
    if len(lines) > 1 and _is_label(lines[0], lines[1]):
        lines = lines[1:]
    if len(lines) > 1 and _is_label(lines[-1], lines[-2]):
        lines = lines[:-1]
    return lines


def _is_label(line: _Line, neighbour: _Line) -> bool:
    """A label stands out from the list, by its capitals or by breaking the alphabet's order."""
    word, other = " ".join(line.tokens), neighbour.tokens[0]
    same_case = (word.islower(), word.isupper()) == (other.islower(), other.isupper())
    in_order = (word < other) == (line.number < neighbour.number)
    return word.lower() in _LABELS and not (same_case and in_order)
