"""The feedback table, cut down to one set of candidates and laid out for the search.

Inside a view, words and guesses go by their place in it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.exact.clues import NO_CLUES, mark_allowed
from solver.exact.compiled import entry_point
from solver.exact.dominance import Dominance
from solver.exact.lanes import LANES
from solver.exact.memo import Keys, random_keys
from solver.table import FEEDBACKS, Table, feedback_table, letter_matrix, letters_in, solved_code

Numbers = NDArray[np.uint32]

_BYTE_VALUES = 256
_CACHE_LINE_BYTES = 64
_SAMPLE = 32  # of the best guesses, which stand for all where only speed depends on it


class View(NamedTuple):
    codes: Table  # [guess, word]; in hard mode the guess's letters follow the words
    blocks: Table  # [block, word, lane]: LANES guesses side by side, with codes as their ranks
    group_counts: NDArray[np.int32]  # how many groups each guess makes of all the words, falling
    as_guess: Numbers  # each word's place among the guesses
    keys: Keys
    code_count: int = len(FEEDBACKS)  # The last of them means that the guess is the word.


class Lexicon:
    """The words of one search, numbered with the answers first, and the maker of their views."""

    def __init__(
        self, answers: Sequence[str], guesses: Sequence[str], hard_mode: bool = False
    ) -> None:
        self.words = (*answers, *sorted(set(guesses) - set(answers)))
        self.table = feedback_table(self.words, answers)
        self.letters = letter_matrix(self.words, letters_in(self.words))
        self.length = self.letters.shape[1]
        self.solved_code = solved_code(self.length)
        self._hard_mode = hard_mode
        self._letter_blocks = _blocks_of(self.letters, np.empty(0, np.uint8), 0)
        self._dominance = Dominance(self.letters)
        self._keys = random_keys(len(answers))

    def view_of(self, answers: Numbers, clues: int = NO_CLUES) -> tuple[View, Numbers]:
        """A view of these answers, and the number in the lexicon of each of its guesses."""
        if self._hard_mode:
            guesses = self._dominance.distinct_guesses(answers, self._allowed(clues))
            codes = np.empty((len(guesses), len(answers) + self.length), self.table.dtype)
            codes[:, len(answers) :] = self.letters[guesses]
        else:
            guesses = self._dominance.useful_guesses(answers)
            codes = np.empty((len(guesses), len(answers)), self.table.dtype)
        counts, code_count = np.empty(len(guesses), self.table.dtype), self.solved_code + 1
        _gather(self.table, guesses, answers, codes, counts, np.zeros(code_count, np.uint8))
        order = np.argsort(~counts, kind="stable")
        guesses, codes = guesses[order], codes[order]
        ranks = _ranks_of(codes[:_SAMPLE, : len(answers)], code_count)
        blocks = _blocks_of(codes, ranks, len(answers))
        places = np.empty(len(self.words), np.uint32)
        places[guesses] = np.arange(len(guesses))
        group_counts = counts[order].astype(np.int32)
        view = View(codes, blocks, group_counts, places[answers], self._keys[answers], code_count)
        return view, guesses

    def _allowed(self, clues: int) -> Numbers:
        allowed = np.empty(len(self._letter_blocks) * LANES, np.uint32)
        mark_allowed(self._letter_blocks, clues, allowed)
        return np.flatnonzero(allowed[: len(self.words)]).astype(np.uint32)


def crowding_in(view: View) -> Numbers:
    """For each word, the sizes of its groups, summed over the guesses that make the most."""
    codes = view.codes[:_SAMPLE, : len(view.keys)]
    groups = codes + view.code_count * np.arange(len(codes))[:, None]
    crowding: Numbers = np.bincount(groups.ravel())[groups].sum(axis=0)
    return crowding


def _ranks_of(codes: Table, code_count: int) -> Table:
    """For each code, its place from the commonest down."""
    counts = np.bincount(codes.ravel(), minlength=code_count)
    return (-counts).argsort().argsort().astype(codes.dtype)


def _blocks_of(rows: Table, ranks: Table, word_count: int) -> Table:
    blocks = _aligned((-(-len(rows) // LANES), rows.shape[1], LANES), rows.dtype)
    _transpose(rows, ranks, word_count, blocks)
    return blocks


def _aligned(shape: tuple[int, int, int], kind: np.dtype[np.uint8 | np.uint16]) -> Table:
    """A vector that straddles two cache lines takes twice as long to load."""
    size = shape[0] * shape[1] * shape[2] * kind.itemsize
    spare = np.empty(size + _CACHE_LINE_BYTES, np.uint8)
    start = -spare.ctypes.data % _CACHE_LINE_BYTES
    return spare[start : start + size].view(kind).reshape(shape)


@entry_point
def _gather(
    table: Table, guesses: Numbers, answers: Numbers, codes: Table, counts: Table, seen: Table
) -> None:
    """`seen` starts clear, and is cleared again after each guess."""
    for place in range(len(guesses)):
        source, target = table[guesses[place]], codes[place]
        for word in range(len(answers)):
            code = source[answers[word]]
            target[word] = code
            seen[code] = 1
        count = 0
        if len(seen) <= _BYTE_VALUES:  # So few codes are quicker to go through than the words.
            for code in range(len(seen)):
                count += seen[code]
                seen[code] = 0
        else:
            for code in target[: len(answers)]:
                count += seen[code]
                seen[code] = 0
        counts[place] = count


@entry_point
def _transpose(codes: Table, ranks: Table, word_count: int, blocks: Table) -> None:
    for block in range(len(blocks)):
        rows = codes[block * LANES : (block + 1) * LANES]
        for word in range(codes.shape[1]):
            lanes = blocks[block, word]
            for lane in range(len(rows)):
                lanes[lane] = ranks[rows[lane, word]] if word < word_count else rows[lane, word]
            # Spare lanes repeat a real guess, so they never look better than one.
            for lane in range(len(rows), LANES):
                lanes[lane] = lanes[0]
