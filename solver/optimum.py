"""The proven best tree of each rulebook, as `solve --out` wrote it. See docs/solver.md."""

from functools import cache
from importlib.resources import files

from solver.trees import Tree
from solver.words import Rulebook


@cache
def optimal_tree(rulebook: Rulebook) -> Tree:
    path = files("solver") / "data" / f"optimal-{rulebook}.txt"
    return Tree.from_text(path.read_text(encoding="utf-8"))
