"""What a search is asked, and how far it has got. Nothing here needs numba."""

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import StrEnum
from hashlib import sha256
from typing import Any, Self

from solver.feedback import History, candidates_after
from solver.histograms import Histogram, total_guesses
from solver.rules import Rules
from solver.trees import Tree
from solver.words import MAX_ATTEMPTS

# The search packs a guess's number, and a count of answers, in 16 bits each.
MAX_GUESSES = (1 << 16) - 1

# Told how many openers are settled, and how many there are. One under way may count in part.
OnProgress = Callable[[float, int], None]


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
    top: int = 1  # How many of the best openers are wanted.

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

    def rank(self, histogram: Histogram) -> tuple[int, ...]:
        """Lower is better. By the mean, any depth up to six is as good as another."""
        if self.objective is Objective.MEAN:
            return max(len(histogram), MAX_ATTEMPTS - self.played), total_guesses(histogram)
        return len(histogram), *reversed(histogram)

    def fingerprint(self) -> str:
        # Without the later fields' defaults, so that a released checkpoint keeps its name.
        text = repr(self).replace(", top=1)", ")").replace(", hard_mode=False, played=0", "")
        return sha256(text.encode()).hexdigest()[:16]


@dataclass
class Progress:
    """The best trees so far, one for an opener. No settled opener has a better one to offer."""

    best: Tree | None = None
    settled: set[str] = field(default_factory=set)
    # Only a search that has itself seen every opener settled sets this. No checkpoint holds it.
    proven: bool = False
    runners_up: list[Tree] = field(default_factory=list)
    # For each width of the narrow search, what it found from each opener that it has finished.
    tried: dict[int, dict[str, Histogram]] = field(default_factory=dict)

    @property
    def trees(self) -> list[Tree]:
        """Best first."""
        return [self.best, *self.runners_up] if self.best else []

    def offer(self, tree: Tree, problem: Problem) -> None:
        """Keep it if it is among the best. Ties go by the opener's alphabet, then to the newer."""
        ranked = sorted(
            [tree, *self.trees], key=lambda each: (problem.rank(each.histogram), each.opener)
        )
        by_opener: dict[str, Tree] = {}
        for each in ranked:
            by_opener.setdefault(each.opener, each)
        self.best, *self.runners_up = list(by_opener.values())[: problem.top]

    def as_json(self) -> dict[str, Any]:
        return {
            "best": self.best.to_text() if self.best else "",
            "settled": " ".join(sorted(self.settled)),
            "runners_up": [tree.to_text() for tree in self.runners_up],
            "tried": self.tried,
        }

    @classmethod
    def from_json(cls, saved: dict[str, Any]) -> Self:
        return cls(
            best=Tree.from_text(saved["best"]) if saved["best"] else None,
            settled=set(saved["settled"].split()),
            runners_up=list(map(Tree.from_text, saved.get("runners_up", ()))),
            tried={
                int(width): {opener: tuple(counts) for opener, counts in found.items()}
                for width, found in saved.get("tried", {}).items()
            },
        )
