"""What a search is asked, and how far it has got. Nothing here needs numba."""

from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import Self

from solver.feedback import History, candidates_after
from solver.rules import Rules
from solver.trees import Tree

# The search packs a guess's number, and a count of answers, in 16 bits each.
MAX_GUESSES = (1 << 16) - 1


class BadProblem(ValueError):
    pass


class IllegalOpener(BadProblem):
    def __init__(self, opener: str, reason: str) -> None:
        super().__init__(reason)
        self.opener = opener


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
    hard_mode: bool = False
    played: int = 0  # Guesses made before the search's first, which count against the mean's six.
    # A smaller memo only costs time, so this is no part of the fingerprint.
    memo_bytes: int | None = field(default=None, repr=False, compare=False)

    def __post_init__(self) -> None:
        self.answers = tuple(sorted(set(self.answers)))
        self.guesses = tuple(sorted({*self.guesses, *self.answers}))
        if len(self.guesses) > MAX_GUESSES:
            raise BadProblem(f"The search takes at most {MAX_GUESSES:,} words.")

    @classmethod
    def under(
        cls,
        rules: Rules,
        objective: Objective = Objective.HISTOGRAM,
        opener: str | None = None,
        history: History = (),
    ) -> Self:
        """After a history, the answers are its candidates, and games start at the next guess."""
        if opener is not None and (reason := rules.why_illegal(history, opener)):
            raise IllegalOpener(opener, reason)
        if not (candidates := tuple(candidates_after(history, rules.answers))):
            raise BadProblem("No answer fits those colours.")
        guesses = rules.allowed(history)
        return cls(candidates, guesses, objective, opener, rules.hard_mode, len(history))

    def fingerprint(self) -> str:
        # Without the later fields' defaults, so that a released checkpoint keeps its name.
        text = repr(self).replace(", hard_mode=False, played=0", "")
        return sha256(text.encode()).hexdigest()[:16]


@dataclass
class Progress:
    """No settled opener leads to a better tree than `best`."""

    best: Tree | None = None
    settled: set[str] = field(default_factory=set)
    # Only a search that has itself seen every opener settled sets this. No checkpoint holds it.
    proven: bool = False
