"""Branch and bound over the recurrence that `bounds` defines, for sets of three words or more."""

import numpy as np

from solver.exact.bounds import Search, clashes_count, floor_of
from solver.exact.choices import list_choices, sort_choices, unpack
from solver.exact.compiled import entry_point, kernel
from solver.exact.lanes import LANES
from solver.exact.memo import EXACT, SCANNED, key_of, remember
from solver.exact.splits import bound_guess, clues_after, group_at, new_split
from solver.exact.views import Numbers, View


def new_scratch(view: View, left: int) -> Numbers:
    """Working space: each level takes a list of choices and a split, and the last a little more."""
    level = len(view.codes) + 3 * len(view.keys) + view.code_count + 2 * LANES
    return np.empty((left + 2) * level + view.code_count * LANES // 4, np.uint32)


@kernel
def _least_cost(
    search: Search,
    view: View,
    words: Numbers,
    clues: int,
    left: int,
    floor: int,
    cap: int,
    scratch: Numbers,
) -> int:
    """The set's cost, known to be `floor` or more, or `cap` if it is not below that."""
    choices = scratch[: list_choices(search, view, words, clues, left, cap, scratch)]
    sort_choices(choices, len(words), scratch[len(choices) :])
    split = new_split(len(words), scratch[len(choices) :])
    best = cap
    for choice in choices:
        toll, guess = unpack(choice)
        if best <= floor or (toll >= best and clashes_count(search, left)) or search.stop[0]:
            break
        total, unsettled = bound_guess(search, view, words, guess, left, best, split)
        for index in range(unsettled):
            group, known = group_at(split, index)
            total -= known
            later = clues_after(search, view, guess, group)
            total += _least_cost(
                search, view, group, later, left - 1, known, best - total, split.spare
            )
            if total >= best:
                break
        best = min(best, total)
    if not search.stop[0]:
        key = key_of(view.keys, words, left, clues)
        remember(search.memo, key, best, EXACT if best < cap else SCANNED)
    return best


@entry_point
def cost_of(
    search: Search,
    view: View,
    words: Numbers,
    clues: int,
    left: int,
    cap: int,
    deep: bool,
    scratch: Numbers,
) -> int:
    """The set's cost if it is below `cap`, else `cap`. Unless `deep`, only its floor."""
    floor, exact = floor_of(search, view, words, clues, left, cap, scratch)
    if exact or floor >= cap or not deep:
        return min(floor, cap)
    return _least_cost(search, view, words, clues, left, floor, cap, scratch)


@entry_point
def find_best_guesses(
    search: Search,
    view: View,
    words: Numbers,
    clues: int,
    left: int,
    cost: int,
    found: Numbers,
    scratch: Numbers,
) -> int:
    """Fill `found` with guesses that reach the set's cost, candidates first, and count them.

    Their order owes nothing to the memo, so it is the same whatever other threads do.
    """
    choices = scratch[: list_choices(search, view, words, clues, left, cost + 1, scratch)]
    split = new_split(len(words), scratch[len(choices) :])
    count = 0
    for choice in choices:
        if count == len(found) or search.stop[0]:
            break
        guess = unpack(choice)[1]
        total, unsettled = bound_guess(search, view, words, guess, left, cost + 1, split)
        for index in range(unsettled):
            group, known = group_at(split, index)
            total -= known
            later = clues_after(search, view, guess, group)
            total += _least_cost(
                search, view, group, later, left - 1, known, cost + 1 - total, split.spare
            )
            if total > cost:
                break
        found[count] = guess
        count += total <= cost
    return count
