"""One member's record against another's, over the days that both have played."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from django.contrib.auth.models import User

from games.daily.puzzles import current_puzzle
from games.figures.totals import POINTS, Totals
from games.leagues.months import ranked_games
from games.models import League

LATEST_DAYS = 14


class SharedDay(NamedTuple):
    number: int
    date: date
    mine: int
    theirs: int


@dataclass(frozen=True)
class Rivalry:
    name: str
    days: list[SharedDay]  # The latest first.
    totals: Totals  # Of all their games, shared or not.

    @property
    def latest(self) -> list[SharedDay]:
        return self.days[:LATEST_DAYS]

    @property
    def my_wins(self) -> int:
        return sum(day.mine < day.theirs for day in self.days)

    @property
    def their_wins(self) -> int:
        return sum(day.theirs < day.mine for day in self.days)

    @property
    def ties(self) -> int:
        return len(self.days) - self.my_wins - self.their_wins

    @property
    def my_average(self) -> float | None:
        return Totals(len(self.days), sum(day.mine for day in self.days)).average

    @property
    def their_average(self) -> float | None:
        return Totals(len(self.days), sum(day.theirs for day in self.days)).average


def rivalry(league: League, reader: User, member: User, now: datetime) -> Rivalry:
    games = ranked_games(league, current_puzzle(now), now).order_by("-puzzle")
    rows = list(
        games.filter(player__user__in=[reader, member]).values_list(
            "player__user", "puzzle", "puzzle__date", POINTS
        )
    )
    mine, theirs = (
        {(number, day): points for user_id, number, day, points in rows if user_id == user.pk}
        for user in (reader, member)
    )
    shared = [SharedDay(*key, mine[key], points) for key, points in theirs.items() if key in mine]
    return Rivalry(member.get_username(), shared, Totals(len(theirs), sum(theirs.values())))
