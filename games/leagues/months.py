"""A calendar month by the 30-day leaderboard's rules, in the same few queries for any league."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from math import inf

from games.figures.totals import Totals
from games.leaderboard import Period, Sort, Standing
from games.leaderboard.boards import ranked_by
from games.leagues.rosters import first_open_month
from games.leagues.scores import Scores
from games.leagues.sources import scores_of
from games.models import League


@dataclass(frozen=True)
class MemberMonth:
    standing: Standing
    scores: list[int | None]  # For each day, as the leaderboard counts it.


@dataclass(frozen=True)
class LeagueMonth:
    first: date
    days: list[tuple[int, date]]  # Each puzzle's number and day, up to today.
    members: list[MemberMonth]
    is_closed: bool
    earlier: date | None
    later: date | None
    # Empty until the month has closed. It ranks those who were members then.
    final_ranking: Sequence[Standing] = ()

    @property
    def winners(self) -> list[Standing]:
        return _winners(self.final_ranking)


@dataclass(frozen=True)
class WonMonth:
    first: date
    winners: list[Standing]


def month_in(
    league: League, wanted: date, now: datetime, through: int | None = None
) -> LeagueMonth:
    """The month of this date, or the nearest one that has puzzles, up to today's or `through`."""
    source = scores_of(league, now)
    today = source.today
    first = min(max(wanted, source.day_of(source.first_number)), today.date).replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    numbers = range(
        max(source.number_on(first), source.first_number),
        min(source.number_on(following), (today.number if through is None else through) + 1),
    )
    scores: dict[int, dict[int, int]] = defaultdict(dict)
    for user_id, number, points in source.points(numbers):
        scores[user_id][number] = points
    totals = {user_id: Totals(len(own), sum(own.values())) for user_id, own in scores.items()}
    rows = _ranked(
        [replace(row, totals=totals.get(row.user_id, Totals())) for row in source.everyone()]
    )
    final: list[Standing] = []
    if is_closed := first < first_open_month(now):
        final = _final_rankings(source, first, following).get(first, [])
        rows = _with_ranks_from(final, rows)
    return LeagueMonth(
        first,
        days=[(number, source.day_of(number)) for number in numbers],
        members=[
            MemberMonth(row, [scores[row.user_id].get(number) for number in numbers])
            for row in rows
        ],
        is_closed=is_closed,
        earlier=first - timedelta(1) if first > source.first_day() else None,
        later=following if following <= today.date else None,
        final_ranking=final,
    )


def won_months(league: League, now: datetime) -> list[WonMonth]:
    """Each closed month that had a winner, the latest first."""
    rankings = _final_rankings(scores_of(league, now), date.min, first_open_month(now))
    won = (WonMonth(first, _winners(rankings[first])) for first in sorted(rankings, reverse=True))
    return [month for month in won if month.winners]


def _final_rankings(source: Scores, first: date, end: date) -> dict[date, list[Standing]]:
    """The closed months from `first` to before `end`, each ranked among those who may win it."""
    standings: dict[date, list[Standing]] = defaultdict(list)
    for month, standing in source.contenders(first, end):
        standings[month].append(standing)
    return {month: _ranked(rows) for month, rows in standings.items()}


def _ranked(standings: list[Standing]) -> list[Standing]:
    board = ranked_by(standings, Period.MONTH, Sort.AVERAGE)
    # Early in a month nobody has a rank, and the table should still read from the best down.
    return board.ranked + sorted(board.unranked, key=lambda row: row.totals.average or inf)


def _with_ranks_from(final: list[Standing], members: list[Standing]) -> list[Standing]:
    """Whoever joined after the month had closed has no rank in it."""
    ranks = {row.user_id: row.rank for row in final}
    rows = (replace(row, rank=ranks.get(row.user_id)) for row in members)
    return sorted(rows, key=lambda row: row.rank or inf)


def _winners(ranking: Sequence[Standing]) -> list[Standing]:
    return [row for row in ranking if row.rank == 1]
