"""A strategy with its figures."""

from dataclasses import dataclass
from functools import cached_property

from solver.exact.problems import Progress
from solver.feedback import History
from solver.histograms import Histogram, format_histogram, mean_guesses, total_guesses
from solver.trees import Game, Tree


@dataclass(frozen=True, repr=False)
class Result:
    """After a history, `tree` and the figures hold whole games, with the guesses already played.

    `continuation` is the tree from the next guess on. `proven` says that an exhaustive search
    finished, so that nothing in question is better.
    """

    continuation: Tree
    proven: bool = False
    played: Game = ()

    @property
    def opener(self) -> str:
        """The first guess, or after a history the next one."""
        return self.continuation.opener

    @cached_property
    def tree(self) -> Tree:
        return Tree.of(self.played + game for game in self.continuation.games.values())

    @cached_property
    def histogram(self) -> Histogram:
        """Games won in 1, 2, 3... guesses."""
        return (0,) * len(self.played) + self.continuation.histogram

    @property
    def total(self) -> int:
        """The guesses of all games together."""
        return total_guesses(self.histogram)

    @property
    def mean(self) -> float:
        return mean_guesses(self.histogram)

    def __repr__(self) -> str:
        return (
            f"Result(opener={self.opener!r}, histogram={self.histogram}, total={self.total}, "
            f"mean={self.mean:.4f}, proven={self.proven})"
        )

    def __str__(self) -> str:
        return (
            f"{self.opener} {format_histogram(self.histogram)}: total {self.total}, "
            f"mean {self.mean:.4f}, {'proven' if self.proven else 'not proven'}"
        )


def results_of(progress: Progress, history: History) -> list[Result]:
    """Best first."""
    played = tuple(guess for guess, _ in history)
    return [Result(tree, progress.proven, played) for tree in progress.trees]
