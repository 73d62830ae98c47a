"""What searches have proven about the positions of one tree."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple, Self

from solver.coaching.moves import Move
from solver.histograms import Histogram, rank_key
from solver.trees import Tree

# With this many candidates or fewer, guessing each in turn is best, so no search is needed.
_FEW = 2


class Play(NamedTuple):
    """A guess, and the histogram that it leads to. Games are counted from that guess."""

    guess: str
    histogram: Histogram

    @classmethod
    def of(cls, tree: Tree) -> Self:
        return cls(tree.opener, tree.histogram)


@dataclass
class Findings:
    proven: dict[str, Play] = field(default_factory=dict)  # By the move's key.
    # The best whole strategy found so far. Unless it is the optimum, it gives only a lower bound on
    # what the tree's opener costs.
    best_found: Play | None = None
    best_found_is_optimum: bool = False

    def best_at(self, move: Move) -> Play | None:
        """The best play from this move's position, or None if that is not proven yet."""
        if len(move.candidates) <= _FEW:
            return Play(move.candidates[0], (1,) * len(move.candidates))
        if move.earlier == 0:
            return self.best_found if self.best_found_is_optimum else None
        return self.proven.get(move.key)

    def add_strategy(self, play: Play, *, is_optimum: bool) -> bool:
        """Whether it was news."""
        known = self.best_found
        if not is_optimum and known and rank_key(known.histogram) <= rank_key(play.histogram):
            return False
        self.best_found, self.best_found_is_optimum = play, is_optimum
        return True

    def as_json(self) -> dict[str, Any]:
        return dict(vars(self))

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        def play(pair: list[Any]) -> Play:
            return Play(pair[0], tuple(pair[1]))

        best_found = stored.get("best_found")
        return cls(
            {key: play(pair) for key, pair in stored.get("proven", {}).items()},
            play(best_found) if best_found else None,
            stored.get("best_found_is_optimum", False),
        )
