"""Closed days summed once, so that leaderboards and statistics do not read every game.

The roll-up only saves time: `sums_over` equals the plain aggregate of the games, whether the
roll-up is current, lags, is missing or was made under a wrong clock.
"""

from games.figures.rollup.queries import sums_over, totals_over
from games.figures.rollup.upkeep import SETTLING_TIME, discard_from, roll_up

__all__ = ["SETTLING_TIME", "discard_from", "roll_up", "sums_over", "totals_over"]
