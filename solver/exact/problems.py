"""What a search is asked, and how far it has got. Nothing here needs numba."""

from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256

from solver.trees import Tree


class Objective(StrEnum):
    HISTOGRAM = "histogram"
    MEAN = "mean"


@dataclass
class Problem:
    """The lists come out sorted and without repeats, and every answer may be guessed."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    objective: Objective = Objective.HISTOGRAM
    opener: str | None = None

    def __post_init__(self) -> None:
        self.answers = tuple(sorted(set(self.answers)))
        self.guesses = tuple(sorted({*self.guesses, *self.answers}))

    def fingerprint(self) -> str:
        return sha256(repr(self).encode()).hexdigest()[:16]


@dataclass
class Progress:
    """No settled opener leads to a better tree than `best`."""

    best: Tree | None = None
    settled: set[str] = field(default_factory=set)
    # Only a search that has itself seen every opener settled sets this. No checkpoint holds it.
    proven: bool = False
