"""A list of guesses and a list of answers, laid out as the arrays that the kernel reads."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import isqrt, log2
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from solver.rules import Rules
from solver.table import KEPT_LISTS, Table, feedback_table, letter_matrix, table_for
from solver.wordlist import ORIGINAL, WordList
from solver.words import WORD_LENGTH, Rulebook

Indices = NDArray[np.uint32]
Costs = NDArray[np.int64]

_UNITS_PER_BIT = 2**40


class Arrays(NamedTuple):
    """A guess is a row of the table, and an answer is a column."""

    table: Table
    letters: NDArray[np.uint8]  # [row, place]
    letter_counts: NDArray[np.uint8]  # [row, letter]
    # A clue is a letter at a place, as that letter's first, second... copy in the guess.
    clues: NDArray[np.uint16]  # [row, place], a flat index into [letter, copy, place]
    answer_rows: Indices  # [column]
    group_costs: Costs  # [size]
    # One item for each letter of a word. numba knows a tuple's length when it compiles, so it can
    # unroll the loops over places.
    places: tuple[int, ...] = tuple(range(WORD_LENGTH))


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Every answer is one of the guesses. The order of each list settles ties."""

    guesses: Sequence[str]
    answers: Sequence[str]
    arrays: Arrays
    words: WordList  # its alphabet numbers the letters
    row_of: Mapping[str, int]

    @classmethod
    def of(
        cls,
        guesses: Sequence[str],
        answers: Sequence[str],
        table: Table | None = None,
        words: WordList | None = None,
    ) -> Self:
        words = words or WordList.of(answers, guesses)
        if table is None:
            table = feedback_table(guesses, answers)
            table.flags.writeable = False  # as `table_for` has it, or numba would compile twice
        letters = letter_matrix(guesses, words.alphabet.letters)
        alphabet = np.arange(len(words.alphabet.letters), dtype=np.uint8)
        row_of = {word: row for row, word in enumerate(guesses)}
        arrays = Arrays(
            table=table,
            letters=letters,
            letter_counts=(letters[..., None] == alphabet).sum(1, dtype=np.uint8),
            clues=_clues(letters),
            answer_rows=np.array([row_of[word] for word in answers], np.uint32),
            group_costs=_group_costs(len(answers)),
            places=tuple(range(words.length)),
        )
        return cls(guesses, answers, arrays, words, row_of)

    def letters_of(self, guess: str) -> NDArray[np.uint8]:
        """A letter outside the alphabet is always grey, so its number is never read."""
        alphabet = self.words.alphabet.letters
        return np.array([max(alphabet.find(letter), 0) for letter in guess], np.uint8)


def lexicon_for(rulebook: Rulebook, words: WordList = ORIGINAL) -> Lexicon:
    """The most recently used lexicons are cached."""
    return _lexicon(Rules(words, rulebook))


@lru_cache(KEPT_LISTS * len(Rulebook))
def _lexicon(rules: Rules) -> Lexicon:
    table = table_for(rules.rulebook, rules.words)
    return Lexicon.of(rules.guesses, rules.answers, table, rules.words)


def _clues(letters: NDArray[np.uint8]) -> NDArray[np.uint16]:
    same_letter = letters[:, :, None] == letters[:, None, :]
    earlier_copies = np.tril(same_letter, -1).sum(axis=2)
    length = letters.shape[1]
    shape = (int(letters.max()) + 1, length, length)
    clues = np.ravel_multi_index((letters, earlier_copies, np.arange(length)), shape)
    return clues.astype(np.uint16)


def _group_costs(largest: int) -> Costs:
    """size * log2(size) in fixed point. The guess whose groups cost least has the most bits.

    Only the logarithms of primes are rounded, and the others are their sums. So two splits with
    equal bits cost exactly the same, such as (6,1,1,1,1,1,1) and (3,3,2,2,2).
    """
    logs = [0, 0]
    for size in range(2, largest + 1):
        factor = next((low for low in range(2, isqrt(size) + 1) if size % low == 0), None)
        logs.append(
            logs[factor] + logs[size // factor] if factor else round(log2(size) * _UNITS_PER_BIT)
        )
    return np.array([size * log for size, log in enumerate(logs)], np.int64)
