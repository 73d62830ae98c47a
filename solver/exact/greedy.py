"""A first tree at once, from the letters alone: it needs no table and nothing compiled."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

from solver.exact.problems import Problem
from solver.feedback import History
from solver.trees import Tree, walk


def greedy_tree(problem: Problem) -> Tree:
    """After the opener each guess is a candidate, so the tree is legal in hard mode too."""

    def strategy(history: History, candidates: Sequence[str]) -> str:
        return problem.opener if problem.opener and not history else _most_telling(candidates)

    return Tree.of(walk(strategy, problem.answers))


def _most_telling(candidates: Sequence[str]) -> str:
    """A letter tells most when half of the candidates have it."""
    if len(candidates) <= 2:
        return candidates[0]
    having = Counter(chain.from_iterable(map(set, candidates)))
    worth = {letter: count * (len(candidates) - count) for letter, count in having.items()}
    return max(candidates, key=lambda word: sum(map(worth.__getitem__, set(word))))
