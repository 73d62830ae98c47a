"""Counting clashes: candidates minus groups, the words that fall into a group already opened."""

from typing import Any

import numpy as np

from solver.exact import lanes
from solver.exact.clues import forbidden_lanes
from solver.exact.compiled import kernel
from solver.exact.lanes import LANE_MAX, LANES
from solver.exact.views import Numbers, View

# Comparing pairs of words stops at the cap. Above this cap, other ways are quicker.
_MANY_CLASHES = 56
# Words to count beyond the clashes still missing, before the first look and between looks.
_FIRST_GROUPS, _STRIDE = 8, 8


@kernel
def clashes_of(view: View, words: Numbers, guess: int, scratch: Numbers) -> int:
    """One guess's clashes. Each group's last word claims it, so `scratch` needs no clearing."""
    codes = view.codes[guess]
    for word in words:
        scratch[codes[word]] = word
    clashes = 0
    for word in words:
        clashes += scratch[codes[word]] != word
    return clashes


@kernel
def fewest_among_candidates(view: View, words: Numbers, cap: int, scratch: Numbers) -> int:
    """The fewest clashes of a guess that is one of the words, if below `cap`, else `cap`."""
    for word in words:
        if cap == 0:
            break
        guess = view.as_guess[word]
        if len(words) - view.group_counts[guess] < cap:
            cap = min(cap, clashes_of(view, words, guess, scratch))
    return cap


@kernel
def forbidden_in(view: View, block: int, clues: int) -> Any:
    return forbidden_lanes(view.blocks[block], clues, view.blocks.shape[1] - len(view.keys))


@kernel
def block_may_beat(view: View, words: Numbers, block: int, cap: int) -> bool:
    """A guess makes no more groups of a subset than of the whole view, and later ones fewer."""
    return block < len(view.blocks) and len(words) - view.group_counts[block * LANES] < cap


@kernel
def block_clashes(view: View, words: Numbers, clues: int, block: int, cap: int) -> Any:
    """The clashes of a block of guesses at once. Counting stops when all have reached `cap`.

    A guess that breaks the clues has LANE_MAX.
    """
    rows = view.blocks[block]
    counts = lanes.zeros()
    if clues:
        counts = forbidden_in(view, block, clues)
        if lanes.smallest(counts):
            return counts
    later, due = 1, cap
    # Four words at a time share each load of an earlier word.
    while later + 4 <= len(words):
        first, second = lanes.load(rows, words[later]), lanes.load(rows, words[later + 1])
        third, fourth = lanes.load(rows, words[later + 2]), lanes.load(rows, words[later + 3])
        one = lanes.zeros()
        two = lanes.mark_equal(one, second, first)
        three = lanes.mark_equal(lanes.mark_equal(one, third, first), third, second)
        four = lanes.mark_equal(lanes.mark_equal(one, fourth, first), fourth, second)
        four = lanes.mark_equal(four, fourth, third)
        for word in words[:later]:
            codes = lanes.load(rows, word)
            one, two = lanes.mark_equal(one, first, codes), lanes.mark_equal(two, second, codes)
            three = lanes.mark_equal(three, third, codes)
            four = lanes.mark_equal(four, fourth, codes)
        counts = lanes.count_marks(lanes.count_marks(counts, one), two)
        counts = lanes.count_marks(lanes.count_marks(counts, three), four)
        later += 4
        if later > due:
            missing = cap - lanes.smallest(counts)
            if missing <= 0:
                return counts
            due = later + missing - 1
    for last in range(later, len(words)):
        codes, marks = lanes.load(rows, words[last]), lanes.zeros()
        for word in words[:last]:
            marks = lanes.mark_equal(marks, codes, lanes.load(rows, word))
        counts = lanes.count_marks(counts, marks)
    return counts


@kernel
def _surely_reach(view: View, words: Numbers, block: int, cap: int) -> bool:
    """Whether a quick count shows that no guess of the block has fewer clashes than `cap`.

    It keeps a bit for each common code, and takes every rare one for a group of its own.
    """
    rows, last_common = view.blocks[block], lanes.filled(lanes.BIT_COUNT - 1)
    seen, rare = lanes.no_bits(), lanes.zeros()
    counted, missing = 0, cap + _FIRST_GROUPS
    while 0 < missing <= len(words) - counted:
        stride = min(missing + _STRIDE, len(words) - counted)
        for word in words[counted : counted + stride]:
            codes = lanes.load(rows, word)
            seen = lanes.set_bits(seen, codes)
            rare = lanes.count_marks(rare, lanes.mark_below(lanes.zeros(), last_common, codes))
        counted += stride
        groups = lanes.largest(lanes.count_bits(rare, seen))
        if groups == LANE_MAX:  # The count stopped there, so it may be too low.
            return False
        missing = cap - (counted - groups)
    return missing <= 0


@kernel
def _most_groups(view: View, words: Numbers, block: int, scratch: Numbers) -> int:
    """Of any guess in the block, in time that grows with the words and not with their pairs.

    The count stops at LANE_MAX, which only long words can reach.
    """
    rows, seen = view.blocks[block], scratch[: view.code_count * LANES // 4].view(np.uint8)
    for place in range(len(seen)):
        seen[place] = 0
    for word in words:
        codes = rows[word]
        for lane in range(LANES):
            seen[np.uint64(codes[lane]) * np.uint64(LANES) + np.uint64(lane)] = LANE_MAX
    counts = lanes.zeros()
    for code in range(view.code_count):
        counts = lanes.count_marks(counts, lanes.load(seen, code))
    return int(lanes.largest(counts))


@kernel
def fewest_clashes(view: View, words: Numbers, clues: int, cap: int, scratch: Numbers) -> int:
    """A lower bound on any guess's clashes, at most `cap`. Exact below `cap` and LANE_MAX."""
    unavoidable = max(len(words) - view.group_counts[0], 0)
    block = 0
    while cap > unavoidable and block_may_beat(view, words, block, cap):
        is_out = cap > _MANY_CLASHES and _surely_reach(view, words, block, cap)
        groups = LANE_MAX  # which stands for not counted
        if cap > _MANY_CLASHES and not (is_out or clues):
            groups = _most_groups(view, words, block, scratch)
        if is_out:
            fewest = cap
        elif groups < LANE_MAX:
            fewest = len(words) - groups
        else:
            fewest = lanes.smallest(block_clashes(view, words, clues, block, cap))
        cap = min(cap, max(unavoidable, fewest))
        block += 1
    return cap
