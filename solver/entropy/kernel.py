"""The entropy strategy's hot loops, compiled by numba.

Each runs on the caller's thread, without the interpreter's lock, and writes to nothing shared.
"""

from collections.abc import Callable
from typing import TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from solver.compile_cache import in_cache_folder
from solver.entropy.lexicon import Arrays, Costs, Indices

_GREY, _GREEN = 0, 2
_Function = TypeVar("_Function", bound=Callable[..., object])


def _compiled(function: _Function) -> _Function:
    with in_cache_folder():
        return cast(_Function, numba.njit(cache=True, nogil=True)(function))


@_compiled
def _clue_gains(arrays: Arrays, candidates: Indices) -> Costs:
    """For each clue (see `Arrays`), the cost that its answer alone would save.

    The answer tells whether that place is green, and whether the word holds that many copies of the
    letter.
    """
    costs, total, length = arrays.group_costs, len(candidates), len(arrays.places)
    alphabet_size = arrays.letter_counts.shape[1]
    shape = (alphabet_size, length, length)  # letter, copy, place
    holders = np.zeros(shape[:2], np.uint32)
    green_holders = np.zeros(shape, np.uint32)
    for column in candidates:
        row = arrays.answer_rows[column]
        for place in range(length):
            letter = arrays.letters[row, place]
            holders[letter, arrays.clues[row, place] // length % length] += 1
            for copy in range(arrays.letter_counts[row, letter]):
                green_holders[letter, copy, place] += 1
    gains = np.zeros(shape, np.int64)
    for letter in range(alphabet_size):
        for copy in range(length if holders[letter, 0] else 0):
            for place in range(length):
                both = np.int64(green_holders[letter, copy, place])
                only_green = green_holders[letter, 0, place] - both
                only_held = holders[letter, copy] - both
                neither = total - both - only_green - only_held
                left = costs[both] + costs[only_green] + costs[only_held] + costs[neither]
                gains[letter, copy, place] = costs[total] - left
    return gains.ravel()


@_compiled
def best_guess(arrays: Arrays, candidates: Indices, contenders: Indices) -> int:
    """The first of the contenders with the most bits.

    A guess's feedback follows from its letters' clues, so it cannot save more than the sum of their
    gains. That bound takes a look-up a letter, and rules out most guesses before their groups are
    counted.
    """
    table, clues, costs = arrays.table, arrays.clues, arrays.group_costs
    gains = _clue_gains(arrays, candidates)
    length = len(arrays.places)
    sizes = np.empty(3**length, np.uint32)
    unsplit_cost = costs[len(candidates)]
    best, best_cost = contenders[0], unsplit_cost
    for row in contenders:
        cost_at_least = unsplit_cost
        for place in range(length):
            cost_at_least -= gains[clues[row, place]]
        if cost_at_least >= best_cost:
            continue
        sizes[:] = 0
        cost = 0
        for column in candidates:
            code = table[row, column]
            size = sizes[code]
            sizes[code] = size + 1
            cost += costs[size + 1] - costs[size]
            if cost >= best_cost:
                break
        else:
            best, best_cost = row, cost
            if cost == 0:
                break
    return int(best)


@_compiled
def obeying(arrays: Arrays, allowed: Indices, guess: NDArray[np.uint8], code: int) -> Indices:
    """The rows that hard mode still allows once the guess has got that feedback."""
    kept, count = allowed.copy(), len(allowed)
    found = np.zeros(arrays.letter_counts.shape[1], np.uint8)
    for place in range(len(arrays.places) - 1, -1, -1):
        code, colour = divmod(code, 3)
        if colour == _GREY:
            continue
        letter = guess[place]
        found[letter] += 1
        rows, count = kept[:count], 0
        for row in rows:
            kept[count] = row
            in_place = (colour != _GREEN) | (arrays.letters[row, place] == letter)
            count += in_place & (arrays.letter_counts[row, letter] >= found[letter])
    return kept[:count]


@_compiled
def game_lengths(
    arrays: Arrays, candidates: Indices, allowed: Indices, hard_mode: bool, last_turn: int = 0
) -> NDArray[np.int64]:
    """How many guesses the strategy needs for each of the candidates, in no particular order.

    `last_turn` is 2 or more, or 0 for no limit. A game that it does not win counts as one longer.
    """
    lengths = np.empty(len(candidates), np.int64)
    games, solved = 0, 3 ** len(arrays.places) - 1
    open_positions = [(candidates, allowed, 1)]
    while open_positions:
        candidates, allowed, turn = open_positions.pop()
        contenders = np.concatenate((arrays.answer_rows[candidates], allowed))
        guess = best_guess(arrays, candidates, contenders)
        codes = arrays.table[guess][candidates]
        for code, size in enumerate(np.bincount(codes)):
            if code == solved:
                lengths[games] = turn
                games += 1
            elif size <= 2 or turn + 1 == last_turn:
                # The strategy guesses one of the group next. Each of the others takes one guess
                # more, or is a loss, which also counts one more.
                for extra in range(1, size + 1):
                    lengths[games] = turn + min(extra, 2)
                    games += 1
            else:
                left = (
                    obeying(arrays, allowed, arrays.letters[guess], code) if hard_mode else allowed
                )
                open_positions.append((candidates[codes == code], left, turn + 1))
    return lengths
