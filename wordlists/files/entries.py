"""`Entry`, the item that the reader of every format yields."""

from typing import NamedTuple

from solver.letters import small
from solver.words import WORD_LENGTH

_SHOWN_CHARACTERS = 20


class BadWordFile(Exception):
    pass


def is_word(text: str, length: int = WORD_LENGTH) -> bool:
    word = small(text)
    return len(word) == length and word.isalpha()


class Entry(NamedTuple):
    """One item of a list, as it was written."""

    line: int
    text: str
    is_title: bool = False
    is_stem: bool = False  # A Hunspell stem that is a word only with an affix or in a compound.
    word_length: int = WORD_LENGTH  # that was asked for

    @property
    def is_word(self) -> bool:
        return is_word(self.text, self.word_length)

    @property
    def shown(self) -> str:
        return self.text[:_SHOWN_CHARACTERS]
