"""What a set of candidates costs, and quick lower bounds on it.

One recurrence serves both objectives. With `left` guesses left, a set costs the least, over all
guesses, of the guess's toll plus the costs of its groups with one guess fewer.

- When every guess counts, the cost is the total of guesses beyond the 2n - 1 that n words need
  at best. The toll is the guess's clashes, plus one if it is no candidate.
- When only last guesses count, the cost is the number of words that need all `left` guesses. The
  toll is nothing until three are left, and then the guess's clashes.

With two left they agree: 0 if a candidate tells all the words apart, 1 if only another guess
does, else NEVER. One or two words cost nothing.

In hard mode a set comes with its `clues`, and "all guesses" are those that obey them. Candidates
always do, so every shortcut that plays a candidate holds as it is.

A function that takes a `cap` may give up with any lower bound that has reached it.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.exact.clashes import fewest_among_candidates, fewest_clashes
from solver.exact.compiled import kernel
from solver.exact.memo import EXACT, OPEN, SCANNED, Memo, key_of, recall, remember
from solver.exact.views import Numbers, View

NEVER = 1 << 22
FREE_SIZE = 2

# Up to this size a candidate often settles a set, and trying them all is quicker than the memo.
_SMALL_SIZE = 8


class Search(NamedTuple):
    """What all the threads of one search share."""

    every_guess_counts: bool
    hard_mode: bool
    memo: Memo
    stop: NDArray[np.bool_]  # one flag; once it is set, results mean nothing and are not kept


@kernel
def clashes_count(search: Search, left: int) -> bool:
    return search.every_guess_counts or left <= 3


@kernel
def floor_by_size(search: Search, view: View, size: int, left: int) -> int:
    surplus = size - (1 if left == 1 else view.group_counts[0])
    if surplus <= 0 or not clashes_count(search, left):
        return 0
    return NEVER if left <= 2 else surplus


@kernel
def floor_of(
    search: Search, view: View, words: Numbers, clues: int, left: int, cap: int, scratch: Numbers
) -> tuple[int, bool]:
    """A lower bound on the cost that looks one guess ahead, and whether it is the cost itself."""
    if left == 2:
        return _cost_in_two(view, words, clues, scratch), True
    if len(words) <= _SMALL_SIZE:
        enough = 1 if search.every_guess_counts else 0
        clashes = fewest_among_candidates(view, words, enough + 1, scratch)
        if clashes <= enough:
            return clashes, True
    key = key_of(view.keys, words, left, clues)
    floor, stage = recall(search.memo, key)
    if stage == OPEN and floor < cap:
        floor, stage = _scan(search, view, words, clues, left, cap, scratch)
        remember(search.memo, key, floor, stage)
    return floor, stage == EXACT


@kernel
def _cost_in_two(view: View, words: Numbers, clues: int, scratch: Numbers) -> int:
    if fewest_among_candidates(view, words, 1, scratch) == 0:
        return 0
    return 1 if fewest_clashes(view, words, clues, 1, scratch) == 0 else NEVER


@kernel
def _scan(
    search: Search, view: View, words: Numbers, clues: int, left: int, cap: int, scratch: Numbers
) -> tuple[int, int]:
    """The least toll. Below 2 it leaves at most a pair, which is free, so it is the whole cost."""
    if not clashes_count(search, left):
        done_early = len(words) < left or fewest_clashes(view, words, clues, 2, scratch) < 2
        return 0, EXACT if done_early else SCANNED
    if search.every_guess_counts:
        toll = fewest_among_candidates(view, words, cap, scratch)
        toll = min(toll, 1 + fewest_clashes(view, words, clues, toll - 1, scratch))
    else:
        toll = fewest_clashes(view, words, clues, cap, scratch)
    if toll >= cap:
        return toll, OPEN
    return toll, EXACT if toll < 2 else SCANNED
