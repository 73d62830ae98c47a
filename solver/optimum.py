"""The proven best tree of each standing board, as `solve --out` wrote it. See docs/solver.md."""

from functools import cache
from importlib.resources import files

from solver.rules import STANDING_RULES, Rules
from solver.trees import Tree
from solver.words import Rulebook


@cache
def optimal_tree(rulebook: Rulebook | str) -> Tree:
    """Takes a standing board's name. A rulebook's name is also that of its standing board."""
    path = files("solver") / "data" / f"optimal-{rulebook}.txt"
    return Tree.from_text(path.read_text(encoding="utf-8"))


def shipped_optimum(rules: Rules) -> Tree | None:
    names = (name for name, standing in STANDING_RULES.items() if standing == rules)
    return next(map(optimal_tree, names), None)
