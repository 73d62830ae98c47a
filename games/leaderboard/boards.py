"""Who is on a leaderboard, and in what order, as of this moment."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import datetime
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db.models import QuerySet, TextChoices
from django.utils.translation import gettext_lazy

from games.daily.puzzles import current_puzzle, last_closed_number
from games.figures.rollup import totals_over
from games.figures.totals import Totals
from games.models import League, Player

PAGE_SIZE = 50
# Figures are rounded to this many digits, so that floats summed in different orders still tie.
_TIE_DIGITS = 9
# Past this many players, reading every name is quicker than listing them in the query.
_MAX_LISTED = 500


class Period(TextChoices):
    TODAY = "today", gettext_lazy("Today")
    WEEK = "week", gettext_lazy("7 days")
    MONTH = "month", gettext_lazy("30 days")
    ALL = "all", gettext_lazy("All time")


class Sort(TextChoices):
    AVERAGE = "average", gettext_lazy("Average")
    FIELD = "field", gettext_lazy("Against the field")


DAYS = {Period.TODAY: 1, Period.WEEK: 7, Period.MONTH: 30}
MINIMUM_GAMES = {Period.TODAY: 1, Period.WEEK: 3, Period.MONTH: 10, Period.ALL: 10}


@dataclass
class Standing:
    user_id: int
    name: str
    simulated: bool
    totals: Totals
    rank: int | None = None


@dataclass(frozen=True)
class Leaderboard:
    period: Period
    sort: Sort
    ranked: list[Standing]
    unranked: list[Standing]

    @property
    def minimum_games(self) -> int:
        return MINIMUM_GAMES[self.period]

    def standing_of(self, user_id: int | None) -> Standing | None:
        return next((row for row in self.ranked + self.unranked if row.user_id == user_id), None)


def leaderboard(
    period: Period, sort: Sort, now: datetime, league: League | None = None
) -> Leaderboard:
    standings = league_standings(period, now, league) if league else standings_of(period, now)
    return ranked_by(standings, period, sort)


def league_standings(period: Period, now: datetime, league: League) -> list[Standing]:
    return standings_of(period, now, Player.objects.filter(user__memberships__league=league))


def numbers_in(period: Period, first: int, today: int) -> range:
    """The period's puzzles, in a game whose numbers run from `first` to `today`."""
    return range(first if period is Period.ALL else max(today - DAYS[period] + 1, first), today + 1)


def standings_of(
    period: Period, now: datetime, among: QuerySet[Player] | None = None
) -> list[Standing]:
    """Those who have a game in the period, with no ranks yet."""
    current = current_puzzle(now)
    run, last_closed = numbers_in(period, 1, current.number), last_closed_number(now, current)
    if among is None:
        totals = totals_over(run, last_closed)
        everyone = Player.objects.all()
        names = _names(everyone if len(totals) > _MAX_LISTED else everyone.filter(pk__in=totals))
    else:
        names = _names(among)
        totals = totals_over(run, last_closed, list(names)) if names else {}
    return [Standing(*names[player], sums) for player, sums in totals.items() if player in names]


def ranked_by(standings: list[Standing], period: Period, sort: Sort) -> Leaderboard:
    orders = [(order_of(row, period, sort), row) for row in standings]
    in_order = sorted((each for each in orders if each[0]), key=itemgetter(0))
    figures = [order[0] for order, _ in in_order]
    ranked = [
        Standing(row.user_id, row.name, row.simulated, row.totals, 1 + bisect_left(figures, figure))
        for (figure, *_), row in in_order
    ]
    unranked = sorted((row for order, row in orders if not order), key=_among_equals)
    return Leaderboard(period, sort, ranked, unranked)


def order_of(row: Standing, period: Period, sort: Sort) -> tuple[Any, ...]:
    """The figure that decides the rank, then what orders a tie. Empty if the row has no rank."""
    figure = row.totals.average if sort is Sort.AVERAGE else row.totals.against_field
    if figure is None or row.totals.games < MINIMUM_GAMES[period]:
        return ()
    return round(figure, _TIE_DIGITS), *_among_equals(row)


def _among_equals(row: Standing) -> tuple[int, str, int]:
    return -row.totals.games, row.name.casefold(), row.user_id


def _names(players: QuerySet[Player]) -> dict[UUID, tuple[int, str, bool]]:
    shown = players.filter(user__is_active=True, excluded=False)
    rows = shown.values_list("pk", "user", "user__username", "simulated")
    return {player: (user_id, name, simulated) for player, user_id, name, simulated in rows}
