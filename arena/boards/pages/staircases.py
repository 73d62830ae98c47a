"""Charts of records, each better than the last.

Histograms have an order but no distance, so every step is equally high. x is in percent and y in
pixels, so that a chart fits any width without scaling its text.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from arena.models import Submission

STEP_PIXELS = 52
TOP_PIXELS = 28
_LEFT_PERCENT, _RIGHT_PERCENT = 7, 93


@dataclass(frozen=True)
class Step:
    entry: Submission
    note: str
    x: float
    y: int
    until_x: float
    until_y: int


@dataclass(frozen=True)
class Staircase:
    steps: list[Step]
    ticks: list[tuple[float, str]]
    floor: int
    goal_y: int = TOP_PIXELS


def by_size(frontier: Sequence[Submission], optimum: Submission | None) -> Staircase:
    """Sizes run from a hundred bytes to millions, so the scale is logarithmic."""
    low = math.floor(math.log2(frontier[0].size_bytes))
    span = max(math.ceil(math.log2(frontier[-1].size_bytes)) - low, 1)
    ticks = [
        (_across(power / span), _size_label(2 ** (low + power)))
        for power in range(0, span + 1, math.ceil(span / 5))
    ]
    records = [
        (
            entry,
            (math.log2(entry.size_bytes) - low) / span,
            f"{entry.size_bytes:,} B · {entry.author_name}",
        )
        for entry in frontier
    ]
    return _staircase(records, ticks, optimum)


def by_attempt(
    bests: Sequence[tuple[int, Submission]], attempts: int, optimum: Submission | None
) -> Staircase:
    span = max(attempts - 1, 1)
    numbers = range(1, attempts + 1, math.ceil(span / 7))
    ticks = [(_across((number - 1) / span), str(number)) for number in numbers]
    records = [
        (entry, (number - 1) / span, f"{entry.counts[-1]:,} in {len(entry.counts)} guesses")
        for number, entry in bests
    ]
    return _staircase(records, ticks, optimum)


def _staircase(
    records: Sequence[tuple[Submission, float, str]],
    ticks: list[tuple[float, str]],
    optimum: Submission | None,
) -> Staircase:
    below_the_optimum = optimum is not None and records[-1][0].rank_key > optimum.rank_key
    steps_down = len(records) if below_the_optimum else len(records) - 1
    lowest = TOP_PIXELS + STEP_PIXELS * steps_down
    corners = [(_across(at), lowest - STEP_PIXELS * n) for n, (_, at, _) in enumerate(records)]
    ends = [*corners[1:], (100, corners[-1][1])]
    steps = [
        Step(entry, note, *corner, *end)
        for (entry, _, note), corner, end in zip(records, corners, ends, strict=True)
    ]
    return Staircase(steps, ticks, floor=lowest + STEP_PIXELS)


def _across(share: float) -> float:
    return round(_LEFT_PERCENT + share * (_RIGHT_PERCENT - _LEFT_PERCENT), 2)


def _size_label(size_bytes: int) -> str:
    return f"{size_bytes} B" if size_bytes < 1024 else f"{size_bytes // 1024} KB"
