"""What is summed. Each measure is an aggregate that adds up over any split of the games."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from django.db.models import CharField, Count, Expression, F, Q, Sum, Value
from django.db.models.functions import Cast, Concat, Left, StrIndex

from games.figures.totals import LIVE_FIELD, Field, on_leaderboards, totals_columns
from games.models import GameQuerySet

Figures = Sequence[Any]
Sums = dict[Any, Figures]
# For each key, its figures in each part (see `parts_of`) that has any. The part's index is a
# string, because this is stored as JSON.
PartSums = dict[Any, dict[str, Figures]]

SUMMED_FIELD = Field(F("puzzle__summed__played"), F("puzzle__summed__points"))
# The periods that pages offer. Parts are cut where these begin, so that each period is today plus
# whole parts.
_PERIOD_DAYS = (1, 7, 30, 90, 365)


@dataclass(frozen=True)
class Measure:
    # The JSON field that stores the sums: of RolledUpTotals if the key is a player, or else of
    # RollUp.
    column: str
    key: str | Expression
    games: Callable[[GameQuerySet, int], GameQuerySet]
    figures: Callable[[Field], Sequence[Expression]]

    @property
    def is_by_player(self) -> bool:
        return self.key == "player"

    def rows(
        self, games: GameQuerySet, last_closed: int, field: Field, *also_by: Expression
    ) -> Iterable[tuple[Any, ...]]:
        figures = {f"figure_{index}": each for index, each in enumerate(self.figures(field))}
        return self.games(games, last_closed).values_list(self.key, *also_by).annotate(**figures)

    def of(self, games: GameQuerySet, last_closed: int, field: Field = LIVE_FIELD) -> Sums:
        return {row[0]: row[1:] for row in self.rows(games, last_closed, field)}


TOTALS = Measure("parts", "player", on_leaderboards, totals_columns)
QUICK_WINS = Measure(
    "quick_wins",
    "player",
    lambda games, _: games.counted().filter(player__user__isnull=False),
    lambda _: [Count("pk"), Count("pk", filter=Q(score__lte=2))],
)
OPENERS = Measure(
    "openers",
    # Up to the first comma, since days on different lists may have words of different lengths.
    Left("guesses", StrIndex(Concat("guesses", Value(",")), Value(",")) - 1),
    lambda games, _: games.counted(),
    lambda _: [Count("pk"), Sum("score")],
)
UNFINISHED = Measure(
    "unfinished",
    Cast("puzzle", CharField()),
    lambda games, _: games.left_unfinished(),
    lambda _: [Count("pk")],
)
MEASURES = (TOTALS, QUICK_WINS, OPENERS, UNFINISHED)


def parts_of(through: int) -> Mapping[str, range]:
    """Cuts puzzles 1 to `through` into the runs that are summed separately, newest first."""
    starts = [max(through + 2 - days, 1) for days in _PERIOD_DAYS]
    runs = (range(start, stop) for stop, start in pairwise([*starts, 1]))
    return {str(index): run for index, run in enumerate(runs) if run}


def add_into(sums: Sums, more: Sums, sign: int = 1) -> None:
    """Adds `more` to `sums`.

    A key's first figure is its number of games, and the key is dropped when that is 0.
    """
    for key, figures in more.items():
        before = sums.get(key) or [0] * len(figures)
        sums[key] = [old + sign * new for old, new in zip(before, figures, strict=True)]
        if not sums[key][0]:
            del sums[key]


def total_of(several: Iterable[Figures]) -> Figures:
    return [sum(column) for column in zip(*several, strict=True)]
