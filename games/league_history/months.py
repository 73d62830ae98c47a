"""A calendar month by the 30-day leaderboard's rules, in the same few queries for any league."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from django.db.models import Count, Sum
from django.db.models.functions import Lower, TruncMonth

from games import days
from games.leaderboard import Period, Sort, Standing
from games.leaderboard.boards import ranked_by
from games.leagues import members_of
from games.models import Game, GameQuerySet, League, Player, Puzzle
from games.puzzles import current_puzzle, number_on
from games.totals import POINTS, Totals, on_leaderboards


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

    @property
    def winners(self) -> list[Standing]:
        return [row.standing for row in self.members if self.is_closed and row.standing.rank == 1]


@dataclass(frozen=True)
class WonMonth:
    first: date
    winners: list[Standing]


def month_in(
    league: League, wanted: date, now: datetime, through: int | None = None
) -> LeagueMonth:
    """The month of this date, or the nearest one that has puzzles, up to today's or `through`."""
    current = current_puzzle(now)
    opening_day = current.date - timedelta(current.number - 1)
    first = min(max(wanted, opening_day), current.date).replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    numbers = range(
        max(number_on(first, current), 1),
        min(number_on(following, current), (through or current.number) + 1),
    )
    games = ranked_games(league, current, now).filter(
        puzzle__gte=numbers[0], puzzle__lte=numbers[-1]
    )
    scores: dict[int, dict[int, int]] = defaultdict(dict)
    for user_id, number, points in games.values_list("player__user", "puzzle", POINTS):
        scores[user_id][number] = points
    totals = {user_id: Totals(len(own), sum(own.values())) for user_id, own in scores.items()}
    return LeagueMonth(
        first,
        days=[(number, opening_day + timedelta(number - 1)) for number in numbers],
        members=[
            MemberMonth(row, [scores[row.user_id].get(number) for number in numbers])
            for row in _ranked(_names(league), totals)
        ],
        is_closed=following - timedelta(1) <= days.last_closed(now),
        earlier=first - timedelta(1) if first > opening_day else None,
        later=following if following <= current.date else None,
    )


def won_months(league: League, now: datetime) -> list[WonMonth]:
    """Each closed month that had a winner, the latest first."""
    first_open = (days.last_closed(now) + timedelta(1)).replace(day=1)
    games = ranked_games(league, current_puzzle(now), now).filter(puzzle__date__lt=first_open)
    sums = games.values_list(TruncMonth("puzzle__date"), "player__user").annotate(
        games=Count("pk"), points=Sum(POINTS)
    )
    months: dict[date, dict[int, Totals]] = defaultdict(dict)
    for first, user_id, count, points in sums:
        months[first][user_id] = Totals(count, points)
    names = _names(league)
    won = (
        WonMonth(first, [row for row in _ranked(names, months[first]) if row.rank == 1])
        for first in sorted(months, reverse=True)
    )
    return [month for month in won if month.winners]


def ranked_games(league: League, current: Puzzle, now: datetime) -> GameQuerySet:
    players = Player.objects.filter(user__in=members_of(league), excluded=False)
    last_closed = number_on(days.last_closed(now), current)
    return on_leaderboards(Game.objects.filter(player__in=players), last_closed)


def _names(league: League) -> list[tuple[int, str, bool | None]]:
    members = members_of(league).order_by(Lower("username"))
    return list(members.values_list("pk", "username", "player__simulated"))


def _ranked(names: list[tuple[int, str, bool | None]], totals: dict[int, Totals]) -> list[Standing]:
    standings = [
        Standing(user_id, name, bool(simulated), totals.get(user_id, Totals()))
        for user_id, name, simulated in names
    ]
    board = ranked_by(standings, Period.MONTH, Sort.AVERAGE)
    # Early in a month nobody has a rank, and the table should still read from the best down.
    return board.ranked + sorted(board.unranked, key=lambda row: row.totals.average or float("inf"))
