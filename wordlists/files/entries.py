"""What each format is boiled down to."""

from typing import NamedTuple

from solver.letters import small
from solver.words import WORD_LENGTH

_SHOWN_CHARACTERS = 20


class BadWordFile(Exception):
    pass


class Entry(NamedTuple):
    """One item of a list, as it was written."""

    line: int
    text: str
    is_title: bool = False

    @property
    def is_word(self) -> bool:
        word = small(self.text)
        return len(word) == WORD_LENGTH and word.isalpha()

    @property
    def shown(self) -> str:
        return self.text[:_SHOWN_CHARACTERS]
