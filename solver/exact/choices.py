"""The guesses worth trying on a set, each packed with a lower bound on its toll."""

from solver.exact import lanes
from solver.exact.bounds import NEVER, Search, clashes_count
from solver.exact.clashes import block_clashes, block_may_beat, clashes_of, forbidden_in
from solver.exact.compiled import kernel
from solver.exact.lanes import LANES
from solver.exact.views import Numbers, View

_PACKING = 1 << 16


@kernel
def pack(high: int, low: int) -> int:
    return high * _PACKING + low


@kernel
def unpack(packed: int) -> tuple[int, int]:
    return packed // _PACKING, packed % _PACKING


@kernel
def list_choices(
    search: Search, view: View, words: Numbers, clues: int, left: int, cap: int, scratch: Numbers
) -> int:
    """Write each guess whose toll may be below `cap`, candidates first, and return how many.

    Where clashes are no toll they are listed all the same, as the order in which to try guesses.
    A candidate may come a second time among the other guesses.
    """
    spare = scratch[len(words) + len(view.codes) :]
    if not clashes_count(search, left):
        cap = NEVER
    count = 0
    for word in words:
        guess = view.as_guess[word]
        if len(words) == len(view.keys):
            clashes = len(words) - view.group_counts[guess]
        else:
            clashes = clashes_of(view, words, guess, spare)
        scratch[count] = pack(clashes, guess)
        count += clashes < cap
    miss = 1 if search.every_guess_counts else 0
    limit = min(cap - miss, len(words) - 1)  # one group alone is no progress
    block = 0
    while limit > 0 and block_may_beat(view, words, block, limit):
        first = block * LANES
        for lane in range(count_block(view, words, clues, block, limit, spare)):
            scratch[count] = pack(spare[lane] + miss, first + lane)
            count += spare[lane] < limit
        block += 1
    return count


@kernel
def count_block(
    view: View, words: Numbers, clues: int, block: int, limit: int, clashes: Numbers
) -> int:
    """Write the block's clashes, and return how many. None, if none is below the limit."""
    group_counts = view.group_counts[block * LANES : (block + 1) * LANES]
    if len(words) == len(view.keys):
        for lane in range(len(group_counts)):
            clashes[lane] = len(words) - group_counts[lane]
    else:
        counts = block_clashes(view, words, clues, block, limit)
        if lanes.smallest(counts) >= limit:
            return 0
        lanes.store(clashes, counts)
    if clues:  # The limit may be above LANE_MAX.
        lanes.store(clashes[LANES:], forbidden_in(view, block, clues))
        for lane in range(LANES):
            clashes[lane] += clashes[LANES + lane] * limit
    return len(group_counts)


@kernel
def sort_choices(choices: Numbers, toll_limit: int, scratch: Numbers) -> None:
    """A stable counting sort by toll."""
    unsorted, starts = scratch[: len(choices)], scratch[len(choices) :]
    for toll in range(toll_limit + 1):
        starts[toll] = 0
    for place in range(len(choices)):
        unsorted[place] = choices[place]
        starts[unpack(choices[place])[0] + 1] += 1
    for toll in range(toll_limit):
        starts[toll + 1] += starts[toll]
    for choice in unsorted:
        toll = unpack(choice)[0]
        choices[starts[toll]] = choice
        starts[toll] += 1
