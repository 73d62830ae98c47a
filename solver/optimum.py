"""What our searches found for the standing boards, shipped as data. See docs/solver.md."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from solver.rules import OPEN_BOARD, STANDING_RULES, Rules
from solver.trees import Tree
from solver.wordlist import ORIGINAL
from solver.words import Rulebook


class RankedOpener(NamedTuple):
    word: str
    total: int  # Guesses over all the answers, with perfect play after it.

    @property
    def mean(self) -> float:
        return self.total / len(ORIGINAL.answers)


@cache
def optimal_tree(rulebook: Rulebook | str) -> Tree:
    """Takes a standing board's name. A rulebook's name is also that of its standing board."""
    return Tree.from_text(_shipped(f"optimal-{rulebook}"))


def shipped_optimum(rules: Rules) -> Tree | None:
    names = (name for name, standing in STANDING_RULES.items() if standing == rules)
    return next(map(optimal_tree, names), None)


def best_found_text() -> str:
    """Our best tree for the open board, as lines. It is not proven."""
    return _shipped(f"best-found-{OPEN_BOARD}")


@cache
def openers_by_mean() -> tuple[RankedOpener, ...]:
    """The proven best on the original list under classic, best first."""
    rows = map(str.split, _shipped("openers-by-mean").splitlines())
    return tuple(RankedOpener(word, int(total)) for word, total in rows)


def _shipped(name: str) -> str:
    return (files("solver") / "data" / f"{name}.txt").read_text(encoding="utf-8")
