"""One member's record against another's, over the days that both have played."""

from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from django.contrib.auth.models import User

from games.figures.totals import Totals
from games.leagues.scores import Guest
from games.leagues.sources import scores_of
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


def rivalry(league: League, reader: User, member: User | Guest, now: datetime) -> Rivalry:
    source = scores_of(league, now)
    so_far = range(source.first_number, source.today.number + 1)
    rows = list(source.points(so_far, among=[reader.pk, member.pk]))
    mine, theirs = (
        {number: points for user_id, number, points in rows if user_id == person.pk}
        for person in (reader, member)
    )
    shared = [
        SharedDay(number, source.day_of(number), mine[number], theirs[number])
        for number in sorted(mine.keys() & theirs.keys(), reverse=True)
    ]
    return Rivalry(member.username, shared, Totals(len(theirs), sum(theirs.values())))
