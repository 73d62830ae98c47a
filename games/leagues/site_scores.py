"""The scores of a league that plays this site's daily word."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Count, Q, QuerySet, Sum
from django.db.models.functions import Lower, TruncMonth
from django.shortcuts import get_object_or_404

from games.daily.line import Line, fresh_line
from games.daily.puzzles import (
    current_puzzle,
    day_of,
    last_closed_number,
    number_on,
    released_puzzle,
)
from games.figures.totals import POINTS, Totals, on_leaderboards
from games.leaderboard import Period, Standing
from games.leaderboard.boards import league_standings
from games.leagues.grids import MemberGrid, member_grids
from games.leagues.membership import members_of
from games.leagues.rosters import current_roster
from games.leagues.scores import NO_ACCOUNT, NO_ACCOUNT_NAME, Day, Scores
from games.models import Game, GameQuerySet, League, Player, Puzzle


class SiteScores(Scores):
    first_number = 1

    def __init__(self, league: League, now: datetime) -> None:
        super().__init__(league, now)
        self._current = current_puzzle(now)

    @property
    def today(self) -> Day:
        return Day(self._current.number, self._current.date)

    @property
    def game_name(self) -> str:
        return settings.SITE_NAME

    def number_on(self, day: date) -> int:
        return number_on(day, self._current)

    def day_of(self, number: int) -> date:
        return day_of(number, self._current)

    def first_day(self) -> date:
        return self.day_of(self.first_number)

    def puzzle(self, number: int) -> Puzzle:
        is_todays = number == self._current.number
        return self._current if is_todays else released_puzzle(number, self.now)

    def everyone(self) -> list[Standing]:
        members = members_of(self.league).order_by(Lower("username"))
        rows = members.values_list("pk", "username", "player__simulated")
        return [Standing(pk, name, bool(simulated), Totals()) for pk, name, simulated in rows]

    def person(self, user_id: int) -> User:
        return get_object_or_404(members_of(self.league), pk=user_id)

    def points(
        self, numbers: range, among: list[int] | None = None
    ) -> Iterable[tuple[int, int, int]]:
        games = ranked_games(self.league, self._current, self.now).filter(
            puzzle__gte=numbers.start, puzzle__lt=numbers.stop
        )
        if among is not None:
            games = games.filter(player__user__in=among)
        return games.values_list("player__user", "puzzle", POINTS)

    def standings(self, period: Period) -> list[Standing]:
        return league_standings(period, self.now, self.league)

    def contenders(self, first: date, end: date) -> Iterator[tuple[date, Standing]]:
        """A month's are those on its roster."""
        # Read before the stored rosters. A change of members stores the missing rosters first, so
        # one that comes in between cannot affect a closed month.
        todays_roster = set(current_roster(self.league))
        stored = self.league.rosters.filter(month__gte=first, month__lt=end)
        rosters = {roster.month: set(roster.players) for roster in stored}
        past_players = set[str]().union(*rosters.values())
        member_ids = list(self.league.memberships.values_list("user", flat=True))
        players = Player.objects.filter(Q(pk__in=past_players) | Q(user__in=member_ids))
        by_key = {player.pk: player for player in players.select_related("user")}
        sums = (
            _ranked_games_of(players, self._current, self.now)
            .filter(puzzle__date__gte=first, puzzle__date__lt=end)
            .values_list(TruncMonth("puzzle__date"), "player")
            .annotate(games=Count("pk"), points=Sum(POINTS))
        )
        for month, key, count, points in sums:
            if str(key) in rosters.get(month, todays_roster):
                yield month, _standing_of(by_key[key], Totals(count, points))

    def grids(self, number: int, viewer: User, among: list[int]) -> list[MemberGrid]:
        return member_grids(self.league, self.puzzle(number), viewer, among)

    def line(self, number: int) -> Line:
        return fresh_line(self.puzzle(number))


def ranked_games(league: League, current: Puzzle, now: datetime) -> GameQuerySet:
    return _ranked_games_of(Player.objects.filter(user__in=members_of(league)), current, now)


def _ranked_games_of(players: QuerySet[Player], current: Puzzle, now: datetime) -> GameQuerySet:
    games = Game.objects.filter(player__in=players.filter(excluded=False))
    return on_leaderboards(games, last_closed_number(now, current))


def _standing_of(player: Player, totals: Totals) -> Standing:
    if player.user and player.user.is_active:
        return Standing(player.user.pk, player.user.username, player.simulated, totals)
    return Standing(NO_ACCOUNT, NO_ACCOUNT_NAME, player.simulated, totals)
