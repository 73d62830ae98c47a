"""The admins' figures over a run of days. The number of queries does not depend on its length."""

from dataclasses import dataclass
from math import exp, lgamma, log
from uuid import UUID

from django.db.models import Avg, Count, Q
from django.db.models.functions import Left

from games.models import Game, GameQuerySet, Puzzle, Tally
from solver.words import ANSWERS, WORD_LENGTH

LIST_LENGTH = 10
# No opener makes more than 150 groups, and each group holds one win by the second guess at most.
BEST_QUICK_WIN_CHANCE = 150 / len(ANSWERS)
IMPROBABLE = 0.001


@dataclass(frozen=True)
class Day:
    tally: Tally
    unfinished: int
    # Empty for today, so that the page spoils nothing.
    word: str


@dataclass(frozen=True)
class Opener:
    word: str
    games: int
    average: float


@dataclass(frozen=True)
class Suspect:
    player_id: UUID
    name: str
    games: int
    quick_wins: int

    @property
    def chance(self) -> float:
        """Of this many wins in one or two, or more, for the luckiest honest strategy."""
        return sum(_binomial(self.games, wins) for wins in range(self.quick_wins, self.games + 1))


@dataclass(frozen=True)
class SiteStatistics:
    current: Puzzle
    day_count: int

    def days(self) -> list[Day]:
        """Newest first."""
        started = self._games().left_unfinished()
        unfinished = dict(started.values_list("puzzle").annotate(Count("pk")))
        tallies = Tally.objects.filter(puzzle__number__range=self._numbers).select_related("puzzle")
        return [
            Day(tally, unfinished.get(tally.pk, 0), self._word_unless_todays(tally.puzzle))
            for tally in tallies.order_by("-puzzle__number")
        ]

    def openers(self) -> list[Opener]:
        # Today is left out: on a small site, a win in one would show here.
        games = self._games().counted().exclude(puzzle=self.current)
        rows = games.values_list(Left("guesses", WORD_LENGTH)).annotate(
            games=Count("pk"), average=Avg("score")
        )
        return [Opener(*row) for row in rows.order_by("-games", "average")[:LIST_LENGTH]]

    def suspects(self) -> list[Suspect]:
        games = self._games().counted().filter(player__user__isnull=False)
        rows = games.values_list("player", "player__user__username").annotate(
            games=Count("pk"), quick_wins=Count("pk", filter=Q(score__lte=2))
        )
        lucky = (Suspect(*row) for row in rows.filter(quick_wins__gt=2))
        return sorted((each for each in lucky if each.chance < IMPROBABLE), key=lambda s: s.chance)

    @property
    def _numbers(self) -> tuple[int, int]:
        return self.current.number - self.day_count + 1, self.current.number

    def _games(self) -> GameQuerySet:
        return Game.objects.filter(puzzle__number__range=self._numbers)

    def _word_unless_todays(self, puzzle: Puzzle) -> str:
        return "" if puzzle == self.current else puzzle.answer


def hardest_first(days: list[Day]) -> list[Day]:
    known = [day for day in days if day.word and day.tally.played]
    return sorted(known, key=lambda day: day.tally.average or 0, reverse=True)


def _binomial(games: int, wins: int) -> float:
    # In logarithms, because the ways to choose among years of games overflow a float.
    ways = lgamma(games + 1) - lgamma(wins + 1) - lgamma(games - wins + 1)
    chance = BEST_QUICK_WIN_CHANCE
    return exp(ways + wins * log(chance) + (games - wins) * log(1 - chance))
