"""Counting clashes: candidates minus groups, the words that fall into a group already opened."""

from typing import Any

import numpy as np

from solver.exact import lanes
from solver.exact.clues import forbidden_lanes
from solver.exact.compiled import kernel
from solver.exact.lanes import LANE_MAX, LANES
from solver.exact.views import CODE_COUNT, Numbers, View

# A byte for each code and lane.
SEEN_NUMBERS = CODE_COUNT * LANES // 4
# Comparing pairs of words stops at the cap, and is the quicker way below this one.
_MANY_CLASHES = 56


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
        counts = forbidden_lanes(rows, clues)
        if lanes.smallest(counts):
            return counts
    for later in range(1, len(words)):
        codes = lanes.load(rows, words[later])
        marks = lanes.zeros()
        for earlier in range(later):
            marks = lanes.mark_equal(marks, codes, lanes.load(rows, words[earlier]))
        counts = lanes.count_marks(counts, marks)
        if later >= cap and lanes.smallest(counts) >= cap:
            break
    return counts


@kernel
def _most_groups(view: View, words: Numbers, block: int, scratch: Numbers) -> int:
    """Of any guess in the block, in time that grows with the words and not with their pairs."""
    rows, seen = view.blocks[block], scratch[:SEEN_NUMBERS].view(np.uint8)
    for place in range(len(seen)):
        seen[place] = 0
    for word in words:
        codes = rows[word]
        for lane in range(LANES):
            seen[np.uint64(codes[lane]) * np.uint64(LANES) + np.uint64(lane)] = LANE_MAX
    counts = lanes.zeros()
    for code in range(CODE_COUNT):
        counts = lanes.count_marks(counts, lanes.load(seen, code))
    return int(lanes.largest(counts))


@kernel
def fewest_clashes(view: View, words: Numbers, clues: int, cap: int, scratch: Numbers) -> int:
    """A lower bound on any guess's clashes, at most `cap`. Exact below `cap` and LANE_MAX."""
    unavoidable = max(len(words) - view.group_counts[0], 0)
    block = 0
    while cap > unavoidable and block_may_beat(view, words, block, cap):
        if cap > _MANY_CLASHES and not clues:
            fewest = len(words) - _most_groups(view, words, block, scratch)
        else:
            fewest = lanes.smallest(block_clashes(view, words, clues, block, cap))
        cap = min(cap, max(unavoidable, fewest))
        block += 1
    return cap
