"""Splitting a set by one guess, and bounding all of its groups before any is searched."""

from typing import NamedTuple

import numpy as np

from solver.exact.bounds import FREE_SIZE, Search, floor_by_size, floor_of
from solver.exact.choices import pack, unpack
from solver.exact.clues import NO_CLUES, clues_of
from solver.exact.compiled import kernel
from solver.exact.views import Numbers, View


class Split(NamedTuple):
    """Room for the groups of one guess at a time."""

    members: Numbers  # the words, group by group
    groups: Numbers  # each group's size, packed with its start among the members
    floors: Numbers
    spare: Numbers  # the rest of the scratch space


@kernel
def new_split(size: int, scratch: Numbers) -> Split:
    """It takes less than twice the size, since only groups that are not free are laid out."""
    groups_end = size + size // (FREE_SIZE + 1)
    floors_end = groups_end + size // (FREE_SIZE + 1)
    return Split(
        scratch[:size],
        scratch[size:groups_end],
        scratch[groups_end:floors_end],
        scratch[floors_end:],
    )


@kernel
def group_at(split: Split, index: int) -> tuple[Numbers, int]:
    """A group's words and its floor."""
    size, start = unpack(split.groups[index])
    # As any other type the floor would compile a second copy of the recursive search, and numba
    # cannot load two functions that call each other from its cache.
    return split.members[start : start + size], int(np.int64(split.floors[index]))


@kernel
def clues_after(search: Search, view: View, guess: int, group: Numbers) -> int:
    if not search.hard_mode:
        return NO_CLUES
    row = view.codes[guess]
    return clues_of(row[len(view.keys) :], int(np.int64(row[group[0]])))


@kernel
def bound_guess(
    search: Search, view: View, words: Numbers, guess: int, left: int, cap: int, split: Split
) -> tuple[int, int]:
    """A lower bound on the cost by way of this guess, and how many groups are still unsettled.

    Those groups and their floors come first in `split`, the largest first.
    """
    sizes, codes = split.spare[: view.code_count], split.spare[view.code_count :]
    group_count = count_groups(view, words, guess, sizes, codes)
    total = len(words) - group_count if search.every_guess_counts or left == 3 else 0
    total += search.every_guess_counts and sizes[view.code_count - 1] == 0
    for code in codes[:group_count]:
        total += floor_by_size(search, view, sizes[code], left - 1)
    if total >= cap:
        return total, 0
    unsettled = 0
    for index in range(fill_groups(view, words, guess, sizes, codes[:group_count], split)):
        group, _ = group_at(split, index)
        known = floor_by_size(search, view, len(group), left - 1)
        clues, room = clues_after(search, view, guess, group), cap - total + known
        floor, exact = floor_of(search, view, group, clues, left - 1, room, split.spare)
        floor = max(floor, known)
        total += floor - known
        if total >= cap:
            return total, 0
        split.groups[unsettled], split.floors[unsettled] = split.groups[index], floor
        unsettled += not exact
    return total, unsettled


@kernel
def count_groups(view: View, words: Numbers, guess: int, sizes: Numbers, codes: Numbers) -> int:
    """List the codes that occur, write their sizes and the solved code's, and count them."""
    row = view.codes[guess]
    sizes[view.code_count - 1] = 0
    for word in words:
        sizes[row[word]] = 0
    count = 0
    for word in words:
        size = sizes[row[word]]
        sizes[row[word]] = size + 1
        codes[count] = row[word]
        count += size == 0
    return count


@kernel
def fill_groups(
    view: View, words: Numbers, guess: int, sizes: Numbers, codes: Numbers, split: Split
) -> int:
    """Lay out the groups that are not free, largest first, and return how many there are."""
    count = start = 0
    for code in codes:
        size = sizes[code]
        if size > FREE_SIZE:
            group, place = pack(size, start), count
            while place and split.groups[place - 1] < group:
                split.groups[place] = split.groups[place - 1]
                place -= 1
            split.groups[place] = group
            count += 1
        sizes[code] = start  # from here on, where the group's next word goes
        start += size
    row = view.codes[guess]
    for word in words:
        place = sizes[row[word]]
        sizes[row[word]] = place + 1
        split.members[place] = word
    return count
