"""Where a chart's marks go, in percent of its plot. Text keeps its size at any width that way."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import ceil, floor

_STEPS = (0.1, 0.2, 0.5, 1, 2, 5)
_MOST_STEPS = 4


@dataclass(frozen=True)
class Line:
    name: str
    points: Sequence[tuple[str, str]]

    @property
    def segments(self) -> list[tuple[tuple[str, str], tuple[str, str]]]:
        return list(pairwise(self.points))


@dataclass(frozen=True)
class Chart:
    ticks: Sequence[tuple[float, str]]
    lines: Sequence[Line]


def line_chart(series: Mapping[str, Sequence[float]], *, from_zero: bool = False) -> Chart:
    """Each series has the same number of values, and at least two."""
    values = [value for each in series.values() for value in each] + [0] * from_zero
    low, high = min(values), max(values)
    step = next((step for step in _STEPS if high - low <= step * _MOST_STEPS), _STEPS[-1])
    bottom = floor(low / step)
    top = max(ceil(high / step), bottom + 1)

    def y(value: float) -> str:
        return _percent((top - value / step) / (top - bottom))

    return Chart(
        [(level * step, y(level * step)) for level in range(bottom, top + 1)],
        [
            Line(name, [(_percent(at / (len(each) - 1)), y(one)) for at, one in enumerate(each)])
            for name, each in series.items()
        ],
    )


def _percent(share: float) -> str:
    # Written here, since a template would use the reader's decimal comma.
    return f"{100 * share:.1f}%"
