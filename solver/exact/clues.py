"""What hard mode demands of the next guess, packed in a number. 0 demands nothing.

A legal guess repeats every green and every letter found, and so gets those colours again. Its
clues therefore include all earlier ones, and the last guess and its feedback are all that count.

There is a byte for each place. A green letter stands in its own, with the top bit
set. Yellow letters fill the others in sorted order, so that equal demands are equal numbers.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solver.exact import lanes
from solver.exact.compiled import entry_point, kernel
from solver.exact.lanes import LANE_MAX
from solver.table import Table
from solver.words import WORD_LENGTH

NO_CLUES = 0

_SLOT_BITS = 8
_SLOT_MASK, _IS_GREEN = 0x7F, 0x80  # a letter's number plus one, and the flag
_YELLOW, _GREEN = 1, 2


@entry_point
def clues_of(spelling: Table, code: int) -> int:
    """What a guess, given as its letters' numbers, demands after this feedback."""
    clues = yellows = 0
    for place in range(len(spelling) - 1, -1, -1):
        letter = int(np.int64(spelling[place])) + 1
        if code % 3 == _GREEN:
            clues |= (letter | _IS_GREEN) << place * _SLOT_BITS
        elif code % 3 == _YELLOW:
            yellows = _inserted(yellows, letter)
        code //= 3
    for place in range(len(spelling)):
        if not _is_green(clues, place):
            clues |= (yellows & _SLOT_MASK) << place * _SLOT_BITS
            yellows >>= _SLOT_BITS
    return clues


@kernel
def _inserted(slots: int, letter: int) -> int:
    shift = 0
    while slots >> shift & _SLOT_MASK > letter:
        shift += _SLOT_BITS
    return (slots >> shift << _SLOT_BITS | letter) << shift | slots & (1 << shift) - 1


@kernel
def _is_green(clues: int, place: int) -> bool:
    return clues >> place * _SLOT_BITS & _IS_GREEN != 0


@kernel
def forbidden_lanes(rows: Table, clues: int, length: int = WORD_LENGTH) -> Any:
    """LANE_MAX for each guess of a block that breaks the clues. Its last rows are their letters."""
    first = len(rows) - length
    forbidden = lanes.zeros()
    previous = copies = 0
    for place in range(length):
        slot = clues >> place * _SLOT_BITS & _SLOT_MASK
        if slot == 0:
            continue
        letter, found, needed = lanes.filled(slot - 1), lanes.zeros(), 1
        if _is_green(clues, place):
            found = lanes.mark_equal(found, letter, lanes.load(rows, first + place))
        else:
            copies = needed = copies + 1 if slot == previous else 1
            previous = slot
            for other in range(length):
                if not _is_green(clues, other):
                    marks = lanes.mark_equal(lanes.zeros(), letter, lanes.load(rows, first + other))
                    found = lanes.count_marks(found, marks)
        forbidden = lanes.mark_below(forbidden, found, lanes.filled(needed))
    return forbidden


@entry_point
def mark_allowed(blocks: Table, clues: int, allowed: NDArray[np.uint32]) -> None:
    """Write 1 for each guess in blocks of letters that obeys the clues, and 0 for the others."""
    for block in range(len(blocks)):
        part = allowed[block * lanes.LANES : (block + 1) * lanes.LANES]
        lanes.store(part, forbidden_lanes(blocks[block], clues, blocks.shape[1]))
        for lane in range(lanes.LANES):
            part[lane] = part[lane] != LANE_MAX
