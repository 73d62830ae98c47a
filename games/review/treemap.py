"""Cuts a rectangle into blocks of given areas, each as near to a square as it can be."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def treemap(sizes: Sequence[int], width: float, height: float) -> Iterator[Box]:
    """A box for each size, in order. Give the largest first."""
    scale = width * height / sum(sizes)
    areas = [size * scale for size in sizes]
    x = y = 0.0
    while areas:
        upright = width - x > height - y
        length = height - y if upright else width - x
        count = _strip_count(areas, length)
        strip, areas = areas[:count], areas[count:]
        thickness, along = sum(strip) / length, 0.0
        for area in strip:
            side = area / thickness
            yield (
                Box(x, y + along, thickness, side)
                if upright
                else Box(x + along, y, side, thickness)
            )
            along += side
        x, y = (x + thickness, y) if upright else (x, y + thickness)


def _strip_count(areas: Sequence[float], length: float) -> int:
    """How many blocks share the next strip: more, for as long as that makes them squarer."""

    def worst_ratio(count: int) -> float:
        square = (sum(areas[:count]) / length) ** 2
        return max(areas[0] / square, square / areas[count - 1])

    count = 1
    while count < len(areas) and worst_ratio(count + 1) <= worst_ratio(count):
        count += 1
    return count
