"""The admins' figures over a run of days. The number of queries does not depend on its length."""

from dataclasses import dataclass, field
from datetime import datetime
from functools import lru_cache
from heapq import nsmallest
from math import exp, lgamma, log
from uuid import UUID

from django.utils import timezone

from games.days import last_closed
from games.models import Player, Puzzle, Tally
from games.puzzles import number_on
from games.rollup import sums_over
from games.rollup.measures import OPENERS, QUICK_WINS, UNFINISHED, Measure, Sums
from solver.words import ANSWERS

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
        return _chance_of_at_least(self.games, self.quick_wins)


@dataclass(frozen=True)
class SiteStatistics:
    current: Puzzle
    day_count: int
    now: datetime = field(default_factory=timezone.now)

    def days(self) -> list[Day]:
        """Newest first."""
        unfinished = {
            int(day): games for day, (games,) in self._sums(UNFINISHED, self._run).items()
        }
        tallies = Tally.objects.filter(pk__gte=self._run[0], pk__lte=self._run[-1])
        return [
            Day(tally, unfinished.get(tally.pk, 0), self._word_unless_todays(tally.puzzle))
            for tally in tallies.select_related("puzzle").order_by("-puzzle__number")
        ]

    def openers(self) -> list[Opener]:
        # Today is left out: on a small site, a win in one would show here.
        sums = self._sums(OPENERS, self._run[:-1])
        openers = (Opener(word, games, points / games) for word, (games, points) in sums.items())
        return nsmallest(LIST_LENGTH, openers, lambda each: (-each.games, each.average, each.word))

    def suspects(self) -> list[Suspect]:
        sums = self._sums(QUICK_WINS, self._run)
        lucky = [player for player, figures in sums.items() if _is_improbable(*figures)]
        accounts = Player.objects.filter(pk__in=lucky, user__isnull=False)
        names = accounts.values_list("pk", "user__username")
        suspects = (Suspect(player, name, *sums[player]) for player, name in names)
        return sorted(suspects, key=lambda each: (each.chance, each.name))

    @property
    def _run(self) -> range:
        return range(max(self.current.number - self.day_count + 1, 1), self.current.number + 1)

    def _sums(self, measure: Measure, run: range) -> Sums:
        return sums_over(measure, run, number_on(last_closed(self.now), self.current))

    def _word_unless_todays(self, puzzle: Puzzle) -> str:
        return "" if puzzle == self.current else puzzle.answer


def hardest_first(days: list[Day]) -> list[Day]:
    known = [day for day in days if day.word and day.tally.played]
    return sorted(known, key=lambda day: day.tally.average or 0, reverse=True)


def _is_improbable(games: int, quick_wins: int) -> bool:
    # No more wins than expected is never improbable, which spares nearly every account the sum.
    above_expected = quick_wins > max(2, games * BEST_QUICK_WIN_CHANCE)
    return above_expected and _chance_of_at_least(games, quick_wins) < IMPROBABLE


@lru_cache(maxsize=4096)
def _chance_of_at_least(games: int, quick_wins: int) -> float:
    return sum(_binomial(games, wins) for wins in range(quick_wins, games + 1))


def _binomial(games: int, wins: int) -> float:
    # In logarithms, because the ways to choose among years of games overflow a float.
    ways = lgamma(games + 1) - lgamma(wins + 1) - lgamma(games - wins + 1)
    chance = BEST_QUICK_WIN_CHANCE
    return exp(ways + wins * log(chance) + (games - wins) * log(1 - chance))
