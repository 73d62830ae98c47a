"""A part of a tree, in the lexicon's numbers, and what an objective must be able to do."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple, Protocol

from solver.exact.positions import Position
from solver.histograms import Histogram


class Plan(NamedTuple):
    guess: int
    wins: bool  # whether the guess is a candidate
    branches: Sequence["Plan"] = ()

    def games(self) -> Iterator[tuple[int, ...]]:
        if self.wins:
            yield (self.guess,)
        for branch in self.branches:
            for game in branch.games():
                yield (self.guess, *game)


def plan_for_few(position: Position) -> Plan:
    """One or two words are best guessed in turn."""
    first, *others = position.answers.tolist()
    return Plan(first, True, [Plan(other, True) for other in others])


# Plans each group, on any number of threads, and gives the plans in any order.
PlanEach = Callable[[Callable[[Position], Plan | None], list[Position]], Iterable[Plan | None]]


class Planner(Protocol):
    """An objective. Each opener gets a new planner."""

    every_guess_counts: bool

    def score(self, histogram: Histogram) -> int:
        """Lower is better."""

    def best(self, start: Position, opener: int, plan_each: PlanEach) -> Plan:
        """The best plan that begins with this opener."""

    def best_below(self, start: Position, opener: int, cap: int) -> Plan | None:
        """The same plan, or None if its score is not below `cap`."""
