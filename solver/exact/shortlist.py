"""The few guesses that the narrow search tries on a set, the most promising first.

Most come from the guesses that make the most groups. Those can be useless on a **family** of
near-twins such as -ILLS, where a guess must test several of the first letters at once. So a set
with a large family also gets the guesses that split that family best.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solver.exact.choices import count_block, pack, sort_choices, unpack
from solver.exact.clashes import block_may_beat, clashes_of
from solver.exact.compiled import kernel
from solver.exact.lanes import LANES
from solver.exact.splits import count_groups
from solver.exact.views import Numbers, View

Ranks = NDArray[np.int64]

# For each guess that is searched, this many are listed for their groups, and as many for a family.
LISTED_PER_TRY = 8
# An entry is an estimate, then a digest of how the guess splits the set, then the guess.
GUESS_BITS, _DIGEST_BITS = 16, 20


class Forecast(NamedTuple):
    """What a split is expected to cost. It only orders the guesses."""

    group_costs: Ranks  # by size
    twin_cost: int  # for each pair of one large family that stays together
    families: Numbers  # of each word. A set lists the words of a family side by side.


@kernel
def family_end(forecast: Forecast, words: Numbers, start: int) -> int:
    end = start + 1
    while end < len(words) and forecast.families[words[end]] == forecast.families[words[start]]:
        end += 1
    return end


@kernel
def largest_family(forecast: Forecast, words: Numbers) -> tuple[Numbers, int]:
    """Its words and their number."""
    start = first = size = 0
    while start < len(words):
        end = family_end(forecast, words, int(np.int64(start)))
        if end - start > size:
            first, size = start, end - start
        start = end
    return words[first : first + size], size


@kernel
def list_best(
    forecast: Forecast,
    view: View,
    words: Numbers,
    clues: int,
    clash_limit: int,
    large: int,
    width: int,
    ranks: Ranks,
    scratch: Numbers,
) -> int:
    """Write sorted entries for guesses with fewer clashes than the limit, and return how many.

    A family counts from `large` words on. A candidate may have any number of clashes.
    """
    wanted, count = LISTED_PER_TRY * width, 0
    for word in words:
        ranks[count] = view.as_guess[word]
        count += 1
    count += _fewest_clashes(view, words, clues, clash_limit, wanted, ranks[count:], scratch)
    family, twins = largest_family(forecast, words)
    if large <= twins < len(words):
        count += _fewest_clashes(view, family, clues, twins, wanted, ranks[count:], scratch)
    for place in range(count):
        ranks[place] = _entry(forecast, view, words, ranks[place], large, scratch)
    _sort(ranks[:count])
    return count


@kernel
def _fewest_clashes(
    view: View, words: Numbers, clues: int, limit: int, wanted: int, found: Ranks, scratch: Numbers
) -> int:
    """Write up to `wanted` guesses with the fewest clashes, all below `limit`, and count them."""
    choices, spare = scratch[: len(view.codes)], scratch[len(view.codes) :]
    by_clashes, clashes = spare[: len(words)], spare[len(words) :]
    for place in range(len(words)):
        by_clashes[place] = 0
    limit = min(limit, len(words) - 1)  # One group alone is no progress.
    count = below_limit = block = 0
    while limit > 0 and block_may_beat(view, words, block, limit):
        for lane in range(count_block(view, words, clues, block, limit, clashes)):
            if clashes[lane] < limit:
                choices[count] = pack(clashes[lane], block * LANES + lane)
                by_clashes[clashes[lane]] += 1
                count += 1
                below_limit += 1
        while below_limit >= wanted:
            limit -= 1
            below_limit -= by_clashes[limit]
        block += 1
    sort_choices(choices[:count], len(words), spare)
    for place in range(min(count, wanted)):
        found[place] = unpack(choices[place])[1]
    return min(count, wanted)


@kernel
def _entry(
    forecast: Forecast, view: View, words: Numbers, guess: int, large: int, scratch: Numbers
) -> int:
    sizes, codes, row = scratch[: view.code_count], scratch[view.code_count :], view.codes[guess]
    estimate = digest = 0
    for code in codes[: count_groups(view, words, guess, sizes, codes)]:
        estimate += 0 if code == view.code_count - 1 else forecast.group_costs[sizes[code]]
    for word in words:
        sizes[row[word]] = word
    for word in words:  # Each group is now known by its last word, whatever its colours.
        digest += view.keys[word, 0] * view.keys[sizes[row[word]], 1]
    start = 0
    while start < len(words):
        end = family_end(forecast, words, int(np.int64(start)))
        if end - start >= large:
            # The twins that stay together clash with each other.
            twins = clashes_of(view, words[start:end], guess, scratch)
            estimate += forecast.twin_cost * twins * (twins + 1) // 2
        start = end
    digest = digest >> 32 & (1 << _DIGEST_BITS) - 1
    return (estimate << _DIGEST_BITS | digest) << GUESS_BITS | guess


@kernel
def _sort(entries: Ranks) -> None:
    """Shell's sort, since numba's own would allocate."""
    gap = len(entries)
    while gap > 1:
        gap = gap // 3 + 1
        for place in range(gap, len(entries)):
            entry, to = entries[place], place
            while to >= gap and entries[to - gap] > entry:
                entries[to] = entries[to - gap]
                to -= gap
            entries[to] = entry
