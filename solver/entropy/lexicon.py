"""A list of guesses and a list of answers, laid out as the arrays that the kernel reads."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import isqrt, log2
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from solver.table import Table, feedback_table, letter_matrix, table_for
from solver.words import ANSWERS, WORD_LENGTH, Rulebook

Indices = NDArray[np.uint32]
Costs = NDArray[np.int64]

ALPHABET_SIZE = 26
# A clue is a letter at a place, as that letter's first, second... copy in the guess.
CLUES_SHAPE = (WORD_LENGTH, ALPHABET_SIZE, WORD_LENGTH)  # copy, letter, place
_UNITS_PER_BIT = 2**40


class Arrays(NamedTuple):
    """A guess is a row of the table, and an answer is a column."""

    table: Table
    letters: NDArray[np.uint8]  # [row, place]
    letter_counts: NDArray[np.uint8]  # [row, letter]
    clues: NDArray[np.uint16]  # [row, place], a flat index into CLUES_SHAPE
    answer_rows: Indices  # [column]
    group_costs: Costs  # [size]


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Every answer is one of the guesses. The order of each list settles ties."""

    guesses: Sequence[str]
    answers: Sequence[str]
    arrays: Arrays

    @classmethod
    def of(cls, guesses: Sequence[str], answers: Sequence[str], table: Table | None = None) -> Self:
        if table is None:
            table = feedback_table(guesses, answers)
            table.flags.writeable = False  # as `table_for` has it, or numba would compile twice
        letters = letter_matrix(guesses)
        row_of = {word: row for row, word in enumerate(guesses)}
        arrays = Arrays(
            table=table,
            letters=letters,
            letter_counts=(letters[..., None] == np.arange(ALPHABET_SIZE)).sum(1, dtype=np.uint8),
            clues=_clues(letters),
            answer_rows=np.array([row_of[word] for word in answers], np.uint32),
            group_costs=_group_costs(len(answers)),
        )
        return cls(guesses, answers, arrays)


@cache
def lexicon_for(rulebook: Rulebook) -> Lexicon:
    return Lexicon.of(rulebook.guesses, ANSWERS, table_for(rulebook))


def _clues(letters: NDArray[np.uint8]) -> NDArray[np.uint16]:
    same_letter = letters[:, :, None] == letters[:, None, :]
    earlier_copies = np.tril(same_letter, -1).sum(axis=2)
    places = np.arange(WORD_LENGTH)
    return np.ravel_multi_index((earlier_copies, letters, places), CLUES_SHAPE).astype(np.uint16)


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
