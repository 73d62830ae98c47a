"""Reads a word list for `solve`, however an editor or a spreadsheet saved it."""

import re
from pathlib import Path
from typing import NamedTuple

from arena.judge.decoding import decode
from solver.words import is_well_formed

MAX_WORDS = 20_000
MAX_FILE_BYTES = 1024**2

_TOKEN = re.compile(r"\w+")
_COMMENT = re.compile(r"(#|//).*")
_HEADING = re.compile(r"(word|answer|guess|solution|wordlist|list)(e?s)?|wordle|sep")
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
    def is_prose(self) -> bool:
        others = [token for token in self.tokens if not is_well_formed(token)]
        if len(self.tokens) == 1:
            return bool(others and _HEADING.fullmatch(others[0]))
        return 2 * len(others) >= len(self.tokens)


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
    body = _without_prose_around(lines)
    for line in body:
        for token in line.tokens:
            if not is_well_formed(token):
                shown = token[:_SHOWN_CHARACTERS]
                raise BadWordFile(f"line {line.number}: {shown!r} is not five letters from a to z.")
    words = sorted({token for line in body for token in line.tokens})
    if not words:
        raise BadWordFile("it holds no words of five letters.")
    if len(words) > MAX_WORDS:
        raise BadWordFile(f"it holds {len(words)} words, and a list may have {MAX_WORDS}.")
    skipped = {line.number for line in lines} - {line.number for line in body}
    return WordFile(tuple(words), tuple(sorted(skipped)))


def _lines(text: str) -> list[_Line]:
    """The lines that hold more than comments and numbers, such as counts or row numbers."""
    tokens = (_TOKEN.findall(_COMMENT.sub("", line)) for line in text.lower().split("\n"))
    lines = (
        _Line(number, [token for token in found if not token.isdigit()])
        for number, found in enumerate(tokens, start=1)
    )
    return [line for line in lines if line.tokens]


def _without_prose_around(lines: list[_Line]) -> list[_Line]:
    places = [place for place, line in enumerate(lines) if not line.is_prose]
    body = lines[places[0] : places[-1] + 1] if places else []
    # WORDS and GUESS are words too. As a first row out of alphabetical order, they are headings.
    if len(body) > 1 and body[0].tokens in (["words"], ["guess"]):
        return body[1:] if body[0].tokens > body[1].tokens else body
    return body
