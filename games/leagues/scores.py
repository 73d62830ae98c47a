"""What a league's rules need to know of its game, whether that is played here or elsewhere."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime
from typing import NamedTuple

from django.contrib.auth.models import User
from django.utils.translation import gettext as _

from games.daily import days
from games.daily.line import Line
from games.leaderboard import Period, Standing
from games.leagues.grids import MemberGrid
from games.models import League, Puzzle
from solver.words import LOSS_SCORE, MAX_ATTEMPTS

# The id of a winner whose account is deleted or deactivated.
NO_ACCOUNT = 0
NO_ACCOUNT_NAME = "a former member"


def shown_score(score: int) -> str:
    return f"{'X' if score == LOSS_SCORE else score}/{MAX_ATTEMPTS}"


def shown_name(standing: Standing) -> str:
    """For a person to read. The API's `name` is the same in every language."""
    return _("a former member") if standing.user_id == NO_ACCOUNT else standing.name


@dataclass(frozen=True)
class Guest:
    """Stands where a member's account would. Its id is negative, and so never an account's."""

    pk: int
    username: str

    def __str__(self) -> str:
        return self.username

    @property
    def sender_id(self) -> int:
        return -self.pk


class Day(NamedTuple):
    number: int
    date: date


class Scores(ABC):
    """One league's scores, as they stand at one moment. People are known by their ids."""

    opening_period = Period.TODAY  # The board that the league's page shows unasked.

    def __init__(self, league: League, now: datetime) -> None:
        self.league = league
        self.now = now

    @property
    def today(self) -> Day:
        number = self.number_on(days.today(self.now))
        return Day(number, self.day_of(number))

    @property
    @abstractmethod
    def game_name(self) -> str: ...

    @property
    @abstractmethod
    def first_number(self) -> int:
        """Of the game's first puzzle."""

    @abstractmethod
    def number_on(self, day: date) -> int: ...

    @abstractmethod
    def day_of(self, number: int) -> date: ...

    @abstractmethod
    def first_day(self) -> date:
        """Before it, the league has nothing to show."""

    def opening_day(self) -> date:
        """The table of months opens at its month."""
        return self.today.date

    @abstractmethod
    def puzzle(self, number: int) -> Puzzle | Day:
        """One that has not come out is a 404."""

    @abstractmethod
    def everyone(self) -> list[Standing]:
        """Those whom the league's tables list, by name and with no totals."""

    @abstractmethod
    def person(self, user_id: int) -> User | Guest:
        """One of `everyone`, or a 404."""

    @abstractmethod
    def points(
        self, numbers: range, among: list[int] | None = None
    ) -> Iterable[tuple[int, int, int]]:
        """The id, puzzle number and points of each game of `everyone` that counts."""

    @abstractmethod
    def standings(self, period: Period) -> list[Standing]:
        """Those who have a game in the period, with no ranks yet."""

    @abstractmethod
    def contenders(self, first: date, end: date) -> Iterable[tuple[date, Standing]]:
        """For each closed month from `first` to before `end`, the totals of all who may win it."""

    @abstractmethod
    def grids(self, number: int, viewer: User, among: list[int]) -> list[MemberGrid]:
        """Best first."""

    @abstractmethod
    def line(self, number: int) -> Line: ...
