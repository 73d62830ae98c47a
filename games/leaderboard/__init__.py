"""People ranked over a period, across the site or within a league."""

from games.leaderboard.boards import (
    DAYS,
    MINIMUM_GAMES,
    PAGE_SIZE,
    Leaderboard,
    Period,
    Sort,
    Standing,
    leaderboard,
)
from games.leaderboard.rankings import ranking_for

__all__ = [
    "DAYS",
    "MINIMUM_GAMES",
    "PAGE_SIZE",
    "Leaderboard",
    "Period",
    "Sort",
    "Standing",
    "leaderboard",
    "ranking_for",
]
