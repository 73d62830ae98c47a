"""Boards: finding and opening one, its rankings, and its line to reach."""

from arena.boards.finding import public_board, public_boards
from arena.boards.rankings import (
    SORTS,
    Filters,
    board,
    frontier,
    leaders_of_each,
    line_to_reach,
    listing,
    optimum,
    records,
)

__all__ = [
    "SORTS",
    "Filters",
    "board",
    "frontier",
    "leaders_of_each",
    "line_to_reach",
    "listing",
    "optimum",
    "public_board",
    "public_boards",
    "records",
]
