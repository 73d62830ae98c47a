"""What each player's ranked games add up to, over a run of puzzles."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import reduce
from operator import add
from typing import Self
from uuid import UUID

from django.db.models import Case, Count, F, FloatField, IntegerField, Q, Sum, When
from django.db.models.functions import Cast, NullIf

from games.models import GameQuerySet, Tally
from solver.words import LOSS_SCORE


@dataclass(frozen=True)
class Totals:
    games: int = 0
    points: int = 0
    # Games on days when someone else finished too, and by how much they exceed the others' average.
    compared: int = 0
    margin: float = 0.0

    def __add__(self, other: Self) -> "Totals":
        return Totals(*map(add, astuple(self), astuple(other)))

    @property
    def average(self) -> float | None:
        return self.points / self.games if self.games else None

    @property
    def against_field(self) -> float | None:
        return self.margin / self.compared if self.compared else None


_IN_LINE = Q(score__isnull=False, archive=False)
_EARNED = _IN_LINE & Q(forfeited=False)
_POINTS = Case(When(_EARNED, then="score"), default=LOSS_SCORE, output_field=IntegerField())
_COUNTS = [F(f"puzzle__tally__{column}") for column in Tally.COLUMNS]
_DAY_PLAYED = reduce(add, _COUNTS)
_DAY_POINTS = reduce(add, (count * score for score, count in enumerate(_COUNTS, start=1)))
_OTHERS_AVERAGE = Case(
    When(_IN_LINE, then=Cast(_DAY_POINTS - F("score"), FloatField()) / NullIf(_DAY_PLAYED - 1, 0)),
    default=Cast(_DAY_POINTS, FloatField()) / NullIf(_DAY_PLAYED, 0),
)


def totals_of(games: GameQuerySet, last_closed: int) -> dict[UUID, Totals]:
    """A game not finished in time is a loss once its day has closed: walking away never pays."""
    rows = (
        games.filter(_EARNED | Q(puzzle__lte=last_closed), ranked=True, excluded=False)
        .values_list("player")
        .annotate(
            games=Count("pk"),
            points=Sum(_POINTS),
            compared=Count(_OTHERS_AVERAGE),
            margin=Sum(_POINTS - _OTHERS_AVERAGE, default=0.0),
        )
    )
    return {player: Totals(*sums) for player, *sums in rows}


def combined(parts: Iterable[dict[UUID, Totals]]) -> dict[UUID, Totals]:
    whole: dict[UUID, Totals] = {}
    for part in parts:
        for player, totals in part.items():
            whole[player] = whole[player] + totals if player in whole else totals
    return whole
