"""The rule that tells a finding from noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from math import hypot, sqrt
from typing import Self

MIN_GAMES = 10
MIN_GAMES_WITH_A_HABIT = 3
STANDARD_ERRORS = 2
# In guesses a game. A finding is surely above the first, and a slight cost surely below the second.
# The gap between them lets enough games always settle the matter.
LEAST_COST = 0.01
SLIGHT_COST = 0.03


class Verdict(StrEnum):
    FOUND = "found"
    TOO_FEW = "too_few_games"
    SLIGHT = "slight"
    NOT_SEEN = "not_seen"


@dataclass(frozen=True)
class Estimate:
    """A mean over games, from the sum of their values and of the squares."""

    games: int
    total: float
    squares: float

    @classmethod
    def of(cls, values: Sequence[float]) -> Self:
        return cls(len(values), sum(values), sum(value * value for value in values))

    @property
    def mean(self) -> float:
        return self.total / self.games

    @property
    def margin(self) -> float:
        """The mean's standard error, times `STANDARD_ERRORS`. 0 for one game, which has none."""
        spread = max(self.squares - self.total * self.mean, 0)
        return STANDARD_ERRORS * sqrt(spread / max(self.games - 1, 1) / self.games)

    def is_clearly_above(self, other: Self) -> bool:
        enough = min(self.games, other.games) >= MIN_GAMES
        return enough and self.mean - other.mean - hypot(self.margin, other.margin) > LEAST_COST


def verdict_on(cost: Estimate, games_with_it: int) -> Verdict:
    if cost.games < MIN_GAMES:
        return Verdict.TOO_FEW
    if not games_with_it:
        return Verdict.NOT_SEEN
    if cost.mean + cost.margin < SLIGHT_COST:
        return Verdict.SLIGHT
    if games_with_it >= MIN_GAMES_WITH_A_HABIT and cost.mean - cost.margin > LEAST_COST:
        return Verdict.FOUND
    return Verdict.TOO_FEW
