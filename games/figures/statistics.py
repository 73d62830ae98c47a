"""The admins' figures over a run of days. The number of queries does not depend on its length."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from heapq import nsmallest
from math import exp, lgamma, log
from uuid import UUID

from django.db.models import Count
from django.utils import timezone

from games.daily.puzzles import last_closed_number
from games.figures.rollup import sums_over
from games.figures.rollup.measures import OPENERS, QUICK_WINS, UNFINISHED, Measure, Sums
from games.models import Game, Player, Puzzle, Tally
from solver.wordlist import ORIGINAL
from wordlists.models import ORIGINAL_KEY, StoredList, words_of

LIST_LENGTH = 10
# No opener splits the original answers into more than 150 groups, and at most one answer in each
# group can be found by the second guess.
BEST_QUICK_WIN_CHANCE = 150 / len(ORIGINAL.answers)
IMPROBABLE = 0.001


@dataclass(frozen=True)
class Day:
    tally: Tally
    unfinished: int
    # Empty for today, so that the page spoils nothing.
    word: str

    @property
    def shown(self) -> str:
        return self.tally.puzzle.words.capitals(self.word)


@dataclass(frozen=True)
class Opener:
    word: str
    games: int
    average: float
    # The word lists of those days. One that holds the word is used to write it in capitals.
    list_keys: tuple[str, ...] = field(default=(), compare=False)

    @property
    def shown(self) -> str:
        lists = (words for words in map(words_of, self.list_keys) if words.allows(self.word))
        return next(lists, ORIGINAL).capitals(self.word)


@dataclass(frozen=True)
class Suspect:
    player_id: UUID
    name: str
    games: int
    quick_wins: int
    quick_win_chance: float = BEST_QUICK_WIN_CHANCE

    @property
    def chance(self) -> float:
        """The chance that the best honest strategy wins this many games or more in two guesses."""
        return _chance_of_at_least(self.games, self.quick_wins, self.quick_win_chance)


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
        lists = tuple(self._quick_win_chances)
        openers = (
            Opener(word, games, points / games, lists) for word, (games, points) in sums.items()
        )
        return nsmallest(LIST_LENGTH, openers, lambda each: (-each.games, each.average, each.word))

    def suspects(self) -> list[Suspect]:
        sums = self._sums(QUICK_WINS, self._run)
        by_list = self._quick_win_chances
        least = min(by_list.values(), default=1)
        lucky = [
            player for player, (games, wins) in sums.items() if _is_improbable(games, wins, least)
        ]
        chances = self._mean_chances(lucky, by_list) if len(by_list) > 1 else {}
        accounts = Player.objects.filter(pk__in=lucky, user__isnull=False)
        suspects = []
        for player, name in accounts.values_list("pk", "user__username"):
            games, wins = sums[player]
            if _is_improbable(games, wins, chance := chances.get(player, least)):
                suspects.append(Suspect(player, name, games, wins, chance))
        return sorted(suspects, key=lambda each: (each.chance, each.name))

    @cached_property
    def _quick_win_chances(self) -> dict[str, float]:
        """For each list of these days, a rate of quick wins that no honest strategy beats."""
        puzzles = Puzzle.objects.filter(pk__gte=self._run[0], pk__lte=self._run[-1])
        lists = StoredList.objects.filter(pk__in=puzzles.values("word_list"))
        # On any list, a guess makes no more groups than there are ways to colour it.
        return {
            key: BEST_QUICK_WIN_CHANCE if key == ORIGINAL_KEY else min(1, 3**length / answers)
            for key, length, answers in lists.values_list("key", "length", "answer_count")
        }

    def _mean_chances(self, players: list[UUID], by_list: dict[str, float]) -> dict[UUID, float]:
        """Each player's chance of a quick win, averaged over their games' word lists.

        Using the mean is cautious: a lucky run is rarer under mixed chances than under their mean.
        """
        games = Game.objects.counted().filter(
            player__in=players, puzzle__gte=self._run[0], puzzle__lte=self._run[-1]
        )
        played, expected = Counter[UUID](), dict.fromkeys(players, 0.0)
        rows = games.values_list("player", "puzzle__word_list").annotate(Count("pk"))
        for player, list_key, count in rows:
            played[player] += count
            expected[player] += count * by_list[list_key]
        return {player: expected[player] / count for player, count in played.items()}

    @property
    def _run(self) -> range:
        return range(max(self.current.number - self.day_count + 1, 1), self.current.number + 1)

    def _sums(self, measure: Measure, run: range) -> Sums:
        return sums_over(measure, run, last_closed_number(self.now, self.current))

    def _word_unless_todays(self, puzzle: Puzzle) -> str:
        return "" if puzzle == self.current else puzzle.answer


def hardest_first(days: list[Day]) -> list[Day]:
    known = [day for day in days if day.word and day.tally.played]
    return sorted(known, key=lambda day: day.tally.average or 0, reverse=True)


def _is_improbable(games: int, quick_wins: int, chance: float) -> bool:
    # The cheap comparison comes first, and spares nearly every account the slow sum.
    above_expected = quick_wins > max(2, games * chance)
    return above_expected and _chance_of_at_least(games, quick_wins, chance) < IMPROBABLE


@lru_cache(maxsize=4096)
def _chance_of_at_least(games: int, quick_wins: int, chance: float) -> float:
    return sum(_binomial(games, wins, chance) for wins in range(quick_wins, games + 1))


def _binomial(games: int, wins: int, chance: float) -> float:
    # In logarithms, because the ways to choose among years of games overflow a float.
    ways = lgamma(games + 1) - lgamma(wins + 1) - lgamma(games - wins + 1)
    return exp(ways + wins * log(chance) + (games - wins) * log(1 - chance))
