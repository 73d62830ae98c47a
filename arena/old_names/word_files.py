"""The released, strict way to read a list: five letters from a to z, with nothing left out."""

from pathlib import Path
from typing import NamedTuple

from solver.wordlist import MAX_WORDS, ORIGINAL
from wordlists.files import BadWordFile, Reading, read_path, read_words
from wordlists.files.word_files import Reason

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_WORDS",
    "BadWordFile",
    "WordFile",
    "parse_words",
    "read_word_file",
]

MAX_FILE_BYTES = 1024**2


class WordFile(NamedTuple):
    words: tuple[str, ...]
    skipped_lines: tuple[int, ...]  # titles above the words and notes below them


def read_word_file(path: Path) -> WordFile:
    return _whole(read_path(path, ORIGINAL.alphabet))


def parse_words(content: bytes) -> WordFile:
    if len(content) > MAX_FILE_BYTES:
        raise BadWordFile("a word list may have 1 MB.")
    return _whole(read_words(content, ORIGINAL.alphabet))


def _whole(reading: Reading) -> WordFile:
    for reason, (first, *_) in reading.passed_over.items():
        if reason not in (Reason.TITLE, Reason.REPEATED):
            raise BadWordFile(
                f"line {first.line}: {first.shown!r} is not five letters from a to z."
            )
    titles = reading.passed_over.get(Reason.TITLE, [])
    return WordFile(reading.words, tuple(title.line for title in titles))
