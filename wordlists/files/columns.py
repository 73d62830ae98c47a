"""Which column holds the words, in a table of any format."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from solver.words import WORD_LENGTH
from wordlists.files.entries import BadWordFile, is_word

MAX_COLUMNS = 1000
# Enough to tell a column of words from a few labels that repeat.
_MAX_KEPT_WORDS = 200
_MONTHS = {
    *("january", "february", "march", "april", "june", "july", "august", "october", "november"),
    *("december", "enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto"),
    *("octubre", "avril"),
}

Key = TypeVar("Key", bound=Hashable)


@dataclass
class Column:
    name: str
    cells: int = 0
    words: int = 0
    kept: dict[str, None] = field(default_factory=dict)  # the first different words
    word_length: int = WORD_LENGTH

    def add(self, cell: str) -> None:
        self.cells += 1
        if is_word(cell, self.word_length):
            self.words += 1
            if not self.is_full:
                self.kept[cell] = None

    @property
    def is_full(self) -> bool:
        return len(self.kept) == _MAX_KEPT_WORDS

    @property
    def variety(self) -> int:
        """About how many different words it has."""
        return self.words if self.is_full else len(self.kept)

    @property
    def is_all_words(self) -> bool:
        """True from 90%, to allow for a heading or a typo."""
        return self.words >= 0.9 * self.cells

    @property
    def is_labels(self) -> bool:
        """Whether its cells repeat as labels do, such as a status or a date's month."""
        return self.variety <= 0.75 * self.words or {*map(str.lower, self.kept)} <= _MONTHS


def likely_columns(columns: Iterable[tuple[Key, Column]]) -> dict[Key, Column]:
    """The columns that could be the word list: those with the most different words."""
    worded = {key: column for key, column in columns if column.words}
    varied = {key: column for key, column in worded.items() if not column.is_labels}
    if not worded:
        return {}
    most = max(column.variety for column in worded.values())
    # If only columns that repeat hold many words, consider those too: a record of games repeats its
    # words.
    if not any(2 * column.variety >= most for column in varied.values()):
        varied = worded
    best = max(varied.values(), key=lambda column: column.variety)
    share = 0.7 if best.is_all_words else 0.5
    return {key: each for key, each in varied.items() if each.variety > share * best.variety}


def two_columns(columns: Iterable[Column]) -> BadWordFile:
    first, second, *_ = (f"{each.name} ({next(iter(each.kept))}, …)" for each in columns)
    return BadWordFile(
        f"two columns could be the words: {first} and {second}. Keep only one of them."
    )
