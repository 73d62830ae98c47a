"""What each player's ranked games add up to, over a run of puzzles."""

from collections.abc import Iterable
from dataclasses import astuple, dataclass
from functools import reduce
from operator import add
from typing import Self
from uuid import UUID

from django.db.models import (
    Case,
    Count,
    Expression,
    F,
    FloatField,
    IntegerField,
    Q,
    QuerySet,
    Sum,
    When,
)
from django.db.models.expressions import Combinable
from django.db.models.functions import Cast, NullIf

from games.models import GameQuerySet, Puzzle, Tally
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
POINTS = Case(When(_EARNED, then="score"), default=LOSS_SCORE, output_field=IntegerField())


@dataclass(frozen=True)
class Field:
    """How many finished a game's puzzle, and the sum of their scores."""

    played: Combinable
    points: Combinable

    @classmethod
    def at(cls, tally: str) -> Self:
        counts: list[Combinable] = [F(f"{tally}__{column}") for column in Tally.COLUMNS]
        points = (count * score for score, count in enumerate(counts, start=1))
        return cls(reduce(add, counts), reduce(add, points))


LIVE_FIELD = Field.at("puzzle__tally")


def field_of(puzzles: QuerySet[Puzzle]) -> Iterable[tuple[int, int, int]]:
    """Each puzzle's number, finishers and points."""
    field = Field.at("tally")
    return puzzles.values_list("number", field.played, field.points)


def on_leaderboards(games: GameQuerySet, last_closed: int) -> GameQuerySet:
    """A game not finished in time is a loss once its day has closed: walking away never pays."""
    return games.filter(_EARNED | Q(puzzle__lte=last_closed), ranked=True, excluded=False)


def totals_columns(field: Field) -> list[Expression]:
    """The aggregates that make a `Totals`, in its order."""
    own_game = Case(When(_IN_LINE, then=1), default=0)
    own_score = Case(When(_IN_LINE, then="score"), default=0, output_field=IntegerField())
    others = Cast(field.points - own_score, FloatField()) / NullIf(field.played - own_game, 0)
    return [Count("pk"), Sum(POINTS), Count(others), Sum(POINTS - others, default=0.0)]


def totals_of(games: GameQuerySet, last_closed: int) -> dict[UUID, Totals]:
    """Totals straight from the games. `rollup.totals_over` gives the same result, faster."""
    columns = dict(zip(vars(Totals()), totals_columns(LIVE_FIELD), strict=True))
    rows = on_leaderboards(games, last_closed).values_list("player").annotate(**columns)
    return {player: Totals(*sums) for player, *sums in rows}
