"""What is known about sets of candidates, in one table that all threads share without locks.

An entry is a fact about a set, true whoever found it, so losing one only costs time. A slot holds
the entry and the entry XOR a second key: a slot that two threads wrote at once matches no set.
"""

import numpy as np
from numpy.typing import NDArray

from solver.exact.compiled import kernel

Memo = NDArray[np.int64]
Keys = NDArray[np.int64]
Key = tuple[int, int]

# How far the work on a set has got. Short of EXACT, its cost is a lower bound.
OPEN, SCANNED, EXACT = range(3)

_STAGE_BITS = 2
_STAGE_MASK = (1 << _STAGE_BITS) - 1
_FACT_MASK = (1 << 26) - 1
# Spreads the clues over the slots.
_SCATTER, _SCATTER_SHIFT = 0x2545F4914F6CDD1D, 20
_SLOT_BYTES = 16
_MIN_SLOTS_LOG2, _MAX_SLOTS_LOG2 = 18, 26  # 4 MB to 1 GB


def new_memo(expected_entries: int, max_bytes: int | None = None) -> Memo:
    slots_log2 = min(expected_entries.bit_length(), _MAX_SLOTS_LOG2)
    if max_bytes is not None:
        slots_log2 = min(slots_log2, (max_bytes // _SLOT_BYTES).bit_length() - 1)
    return np.zeros((1 << max(slots_log2, _MIN_SLOTS_LOG2), 2), np.int64)


def random_keys(count: int) -> Keys:
    """128 bits for each answer. A set's key is the XOR of those of its words."""
    return np.random.PCG64(0).random_raw((count, 2)).view(np.int64)


@kernel
def key_of(keys: Keys, words: NDArray[np.uint32], left: int, clues: int) -> Key:
    """In hard mode the same words cost differently under other clues."""
    first = second = left
    if clues:
        first ^= clues * _SCATTER >> _SCATTER_SHIFT
        second ^= clues * _SCATTER  # An odd factor maps no two clues to the same number.
    for word in words:
        first ^= keys[word, 0]
        second ^= keys[word, 1]
    return first, second


@kernel
def recall(memo: Memo, key: Key) -> tuple[int, int]:
    """The set's cost and stage: 0 and OPEN if nothing is known."""
    slot = key[0] & (len(memo) - 1)
    entry = memo[slot, 0]
    if entry ^ memo[slot, 1] != key[1] or (entry ^ key[0]) & ~_FACT_MASK:
        return 0, OPEN
    return (entry & _FACT_MASK) >> _STAGE_BITS, entry & _STAGE_MASK


@kernel
def remember(memo: Memo, key: Key, cost: int, stage: int) -> None:
    slot = key[0] & (len(memo) - 1)
    entry = (key[0] & ~_FACT_MASK) | (cost << _STAGE_BITS) | stage
    memo[slot, 0] = entry
    memo[slot, 1] = entry ^ key[1]
