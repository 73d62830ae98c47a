"""A branch and bound that tries only a few guesses on each set. It proves nothing.

A tree costs the sum of its games' weights, which rise with their length. A game that is too long
only weighs very much, so there is always a tree, and the search has a way towards a shallower one.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.exact.bounds import FREE_SIZE, Search
from solver.exact.clashes import fewest_among_candidates
from solver.exact.compiled import entry_point, kernel
from solver.exact.memo import key_of
from solver.exact.shortlist import GUESS_BITS, Forecast, Ranks, largest_family, list_best
from solver.exact.splits import Split, clues_after, count_groups, fill_groups, group_at, new_split
from solver.exact.views import Numbers, View

NO_CAP = 1 << 62

_GUESS_MASK = (1 << GUESS_BITS) - 1
# A slot of the memo holds a cost, and beside it the rest of the key, this flag and the guess.
_IS_SETTLED = 1 << GUESS_BITS
_KEY_MASK = -2 * _IS_SETTLED


class Narrow(NamedTuple):
    """What one group's search works with. Its memo is its own, since costs here are no facts."""

    search: Search
    forecast: Forecast
    weights: NDArray[np.int64]  # by a game's length
    last_safe_turn: int  # Any longer game outweighs all the others.
    width: int
    # One number: how many more sets may be searched at that width. Then each gets one guess.
    sets_left: NDArray[np.int64]


@kernel
def _least_by_size(narrow: Narrow, size: int, turn: int) -> int:
    """One word is found at this turn, and all others at the next."""
    return int(narrow.weights[turn] + (size - 1) * narrow.weights[turn + 1])


@kernel
def _large_family(narrow: Narrow, turn: int) -> int:
    """The size from which a family may not be told apart in the turns that are left."""
    return max(2 * (narrow.last_safe_turn - turn + 1), 4)


@kernel
def _lay_out(
    narrow: Narrow, view: View, words: Numbers, guess: int, turn: int, cap: int, split: Split
) -> tuple[int, int]:
    """The least that the guess can cost, and how many of its groups need a search."""
    sizes, codes = split.spare[: view.code_count], split.spare[view.code_count :]
    group_count, total = count_groups(view, words, guess, sizes, codes), 0
    for code in codes[:group_count]:
        is_win = code == view.code_count - 1
        total += narrow.weights[turn] if is_win else _least_by_size(narrow, sizes[code], turn + 1)
    if total >= cap or group_count == 1:
        return cap, 0
    return total, fill_groups(view, words, guess, sizes, codes[:group_count], split)


# In one piece, since numba cannot cache two functions that call each other.
@kernel
def _best(  # noqa: C901
    narrow: Narrow,
    view: View,
    words: Numbers,
    clues: int,
    turn: int,
    cap: int,
    depth: int,
    ranks: Ranks,
    scratch: Numbers,
) -> tuple[int, int]:
    """The cost and the guess of the best tree found, or a cost of `cap` or more if none is below.

    With a `depth` of 0, only a quick floor. A bool would compile a second copy of this.
    """
    size, memo, weights = len(words), narrow.search.memo, narrow.weights
    floor, choice = _least_by_size(narrow, size, turn), int(np.int64(view.as_guess[words[0]]))
    if size <= FREE_SIZE or floor >= cap:
        return floor, choice
    place, rest_of_key = key_of(view.keys, words, turn, clues)
    slot, rest_of_key = memo[place & (len(memo) - 1)], rest_of_key & _KEY_MASK
    if slot[1] & _KEY_MASK == rest_of_key:
        if slot[1] & _IS_SETTLED or slot[0] >= cap:
            return slot[0], slot[1] & _GUESS_MASK
        floor = slot[0]

    # A set costs at least what its family does alone, and that is small and often known.
    family, twins = largest_family(narrow.forecast, words)
    large = _large_family(narrow, turn)
    if large <= twins < size:
        others = _least_by_size(narrow, size - twins, turn)
        alone, _ = _best(
            narrow, view, family, clues, turn, cap - others, int(np.int64(1)), ranks, scratch
        )
        floor = max(floor, others + alone)
    if floor >= cap or depth == 0:
        return floor, choice

    narrow.sets_left[0] -= 1
    best, clash_weight = cap, weights[turn + 2] - weights[turn + 1]
    clashes = fewest_among_candidates(view, words, 2, scratch)
    if clashes < 2:  # That candidate leaves at most a pair, so its cost is known.
        best = min(best, _least_by_size(narrow, size, turn) + clashes * clash_weight + 1)
    clash_limit = min(-((size * weights[turn + 1] - best) // clash_weight), size)
    count = list_best(
        narrow.forecast, view, words, clues, clash_limit, large, narrow.width, ranks, scratch
    )
    split, floors = new_split(size, scratch), ranks[count : count + size]
    spare_ranks, tries, previous = ranks[count + size :], 0, -1
    for entry in ranks[:count]:
        is_enough = tries == narrow.width or best <= floor or narrow.sets_left[0] < 0
        if (tries and is_enough) or narrow.search.stop[0]:
            break
        if entry >> GUESS_BITS == previous:  # It splits the set just as the last one did.
            continue
        guess, previous = entry & _GUESS_MASK, entry >> GUESS_BITS
        total, group_count = _lay_out(narrow, view, words, guess, turn, best, split)
        # All floors first, the largest group's leading. Then the searches, with that one last.
        for step in range(2 * group_count):
            if total >= best:
                break
            deep = step // group_count
            index = 2 * group_count - 1 - step if deep else step
            group, _ = group_at(split, index)
            total -= floors[index] if deep else _least_by_size(narrow, len(group), turn + 1)
            later = clues_after(narrow.search, view, guess, group)
            floors[index], _ = _best(
                narrow, view, group, later, turn + 1, best - total, deep, spare_ranks, split.spare
            )
            total += floors[index]
            tries += step == group_count  # A guess that the floors refute takes up no place.
        if total < best:
            best, choice = total, guess
    slot[0], slot[1] = best, rest_of_key | _IS_SETTLED * (best < cap) | choice
    return best, choice


@entry_point
def best_guess(
    narrow: Narrow,
    view: View,
    words: Numbers,
    clues: int,
    turn: int,
    cap: int,
    ranks: Ranks,
    scratch: Numbers,
) -> tuple[int, int]:
    """The cost and the guess of the best tree found. At `cap` or more, the guess means nothing."""
    return _best(narrow, view, words, clues, turn, cap, int(np.int64(1)), ranks, scratch)
