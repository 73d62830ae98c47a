"""People ranked over a period, across the site or within a league."""

from bisect import bisect_left
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from django.db.models import QuerySet, TextChoices

from games import days
from games.models import Game, League, Player, Puzzle
from games.puzzles import current_puzzle, number_on
from games.rollup import rolled_up
from games.totals import Totals, combined, totals_of

PAGE_SIZE = 50
# Sums of floats in another order must still tie.
_TIE_DIGITS = 9


class Period(TextChoices):
    TODAY = "today", "Today"
    WEEK = "week", "7 days"
    MONTH = "month", "30 days"
    ALL = "all", "All time"


class Sort(TextChoices):
    AVERAGE = "average", "Average"
    FIELD = "field", "Against the field"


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
    players = Player.objects.filter(user__is_active=True, excluded=False)
    if league:
        players = players.filter(user__memberships__league=league)
    totals = _totals(period, current_puzzle(now), now, players if league else None)
    names = players.values_list("pk", "user", "user__username", "simulated")
    standings = [
        Standing(user_id, name, simulated, totals[player])
        for player, user_id, name, simulated in names
        if player in totals
    ]
    standings.sort(key=lambda row: (-row.totals.games, row.name.casefold()))

    figures = {
        row.user_id: round(figure, _TIE_DIGITS)
        for row in standings
        if row.totals.games >= MINIMUM_GAMES[period]
        and (figure := _figure(row.totals, sort)) is not None
    }
    ranked = [row for row in standings if row.user_id in figures]
    ranked.sort(key=lambda row: figures[row.user_id])
    in_order = sorted(figures.values())
    for row in ranked:
        row.rank = 1 + bisect_left(in_order, figures[row.user_id])
    return Leaderboard(period, sort, ranked, [row for row in standings if row.rank is None])


def _figure(totals: Totals, sort: Sort) -> float | None:
    return totals.average if sort is Sort.AVERAGE else totals.against_field


def _totals(
    period: Period, current: Puzzle, now: datetime, only: QuerySet[Player] | None
) -> dict[UUID, Totals]:
    after, earlier = rolled_up() if period is Period.ALL else (current.number - DAYS[period], {})
    games = Game.objects.filter(puzzle__gt=after, puzzle__lte=current.number)
    if only is not None:
        games = games.filter(player__in=only)
    return combined([earlier, totals_of(games, number_on(days.last_closed(now), current))])
