"""A calendar month by the 30-day leaderboard's rules, in the same few queries for any league."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from math import inf

from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.functions import Lower, TruncMonth

from games.daily.puzzles import current_puzzle, day_of, last_closed_number, nearest_month, number_on
from games.figures.totals import POINTS, Totals, on_leaderboards
from games.leaderboard import Period, Sort, Standing
from games.leaderboard.boards import ranked_by
from games.leagues.membership import members_of
from games.leagues.rosters import current_roster, first_open_month
from games.models import Game, GameQuerySet, League, Player, Puzzle

# The id of a winner whose account is deleted or deactivated.
NO_ACCOUNT = 0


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
    current = current_puzzle(now)
    first, following = nearest_month(wanted, current)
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
    rows = _ranked(_members_standings(league, totals))
    final: list[Standing] = []
    if is_closed := first < first_open_month(now):
        final = _final_rankings(league, first, following, now).get(first, [])
        rows = _with_ranks_from(final, rows)
    return LeagueMonth(
        first,
        days=[(number, day_of(number, current)) for number in numbers],
        members=[
            MemberMonth(row, [scores[row.user_id].get(number) for number in numbers])
            for row in rows
        ],
        is_closed=is_closed,
        earlier=first - timedelta(1) if first > day_of(1, current) else None,
        later=following if following <= current.date else None,
        final_ranking=final,
    )


def won_months(league: League, now: datetime) -> list[WonMonth]:
    """Each closed month that had a winner, the latest first."""
    rankings = _final_rankings(league, date.min, first_open_month(now), now)
    won = (WonMonth(first, _winners(rankings[first])) for first in sorted(rankings, reverse=True))
    return [month for month in won if month.winners]


def ranked_games(league: League, current: Puzzle, now: datetime) -> GameQuerySet:
    return _ranked_games_of(Player.objects.filter(user__in=members_of(league)), current, now)


def _ranked_games_of(players: QuerySet[Player], current: Puzzle, now: datetime) -> GameQuerySet:
    games = Game.objects.filter(player__in=players.filter(excluded=False))
    return on_leaderboards(games, last_closed_number(now, current))


def _final_rankings(
    league: League, first: date, end: date, now: datetime
) -> dict[date, list[Standing]]:
    """The closed months from `first` to before `end`, each ranked among its roster."""
    # Read before the stored rosters. A change of members stores the missing rosters first, so one
    # that comes in between cannot affect a closed month.
    todays_roster = set(current_roster(league))
    stored = league.rosters.filter(month__gte=first, month__lt=end)
    rosters = {roster.month: set(roster.players) for roster in stored}
    past_players = set[str]().union(*rosters.values())
    member_ids = list(league.memberships.values_list("user", flat=True))
    players = Player.objects.filter(Q(pk__in=past_players) | Q(user__in=member_ids))
    by_key = {player.pk: player for player in players.select_related("user")}
    games = _ranked_games_of(players, current_puzzle(now), now)
    sums = (
        games.filter(puzzle__date__gte=first, puzzle__date__lt=end)
        .values_list(TruncMonth("puzzle__date"), "player")
        .annotate(games=Count("pk"), points=Sum(POINTS))
    )
    standings: dict[date, list[Standing]] = defaultdict(list)
    for month, key, count, points in sums:
        if str(key) in rosters.get(month, todays_roster):
            standings[month].append(_standing_of(by_key[key], Totals(count, points)))
    return {month: _ranked(rows) for month, rows in standings.items()}


def _standing_of(player: Player, totals: Totals) -> Standing:
    if player.user and player.user.is_active:
        return Standing(player.user.pk, player.user.username, player.simulated, totals)
    return Standing(NO_ACCOUNT, "a former member", player.simulated, totals)


def _members_standings(league: League, totals: dict[int, Totals]) -> list[Standing]:
    members = members_of(league).order_by(Lower("username"))
    return [
        Standing(user_id, name, bool(simulated), totals.get(user_id, Totals()))
        for user_id, name, simulated in members.values_list("pk", "username", "player__simulated")
    ]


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
