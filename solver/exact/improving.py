"""Better trees for a list that is too large to prove soon, by ever wider narrow searches.

Each round is three times as wide as the last. In a round, many openers get a very narrow search,
the best third of them a wider one, and so on up to the round's own width.
"""

import time
from collections.abc import Callable, Sequence
from itertools import count, takewhile

import numpy as np

from solver.exact.narrow import NO_CAP
from solver.exact.narrow_trees import Group, NarrowSearch
from solver.exact.problems import Objective, Problem, Progress
from solver.exact.views import Lexicon
from solver.exact.workers import Workers
from solver.trees import Game, Tree
from solver.words import MAX_ATTEMPTS

_GROWTH = 3
# Up to this many answers, the exact search soon solves an opener by itself.
_SMALL_LIST = 2500
_SECONDS_BETWEEN_OFFERS = 1
_SAMPLED_ANSWERS = 2000


def widths_for(problem: Problem, *, in_a_hurry: bool) -> list[int]:
    """A proof's time rises steeply with the list, and so may the time that is spent before it."""
    size = len(problem.answers)
    widest = (size / 2000) ** 4 if size > _SMALL_LIST else 0
    if in_a_hurry:  # Time may run out before the exact search has finished one opener.
        widest = max(widest, _GROWTH)
    return list(takewhile(lambda width: width <= widest, (_GROWTH**power for power in count())))


def improve(
    problem: Problem,
    progress: Progress,
    workers: Workers,
    lexicon: Lexicon,
    widths: Sequence[int],
    on_progress: Callable[[], None],
) -> None:
    """`progress` must hold a tree. What it has already tried is passed over."""
    improver = _Improver(problem, progress, workers, lexicon, on_progress)
    by_promise = [problem.opener] if problem.opener else _by_promise(lexicon)
    for widest in widths:
        openers = by_promise
        for width in (each for each in widths if each <= widest):
            found = progress.tried.setdefault(width, {})
            for opener in openers[: max(2 * widest // width, problem.top)]:
                if opener not in found:
                    found[opener] = improver.search(opener, width).histogram
            openers = sorted(found, key=lambda opener: problem.rank(found[opener]))


def _by_promise(lexicon: Lexicon) -> list[str]:
    """All guesses, by the number of pairs of answers that they leave together."""
    sample = lexicon.table[:, :: max(lexicon.table.shape[1] // _SAMPLED_ANSWERS, 1)]
    pairs = np.array([sizes @ sizes for sizes in map(np.bincount, sample)])
    return [lexicon.words[guess] for guess in pairs.argsort(kind="stable")]


class _Improver:
    def __init__(
        self,
        problem: Problem,
        progress: Progress,
        workers: Workers,
        lexicon: Lexicon,
        on_progress: Callable[[], None],
    ) -> None:
        self._problem, self._progress, self._workers = problem, progress, workers
        self._words, self._on_progress = lexicon.words, on_progress
        self._narrow = NarrowSearch(problem, lexicon, workers.stop)
        by_mean = problem.objective is Objective.MEAN
        self._shallow_enough = MAX_ATTEMPTS - problem.played if by_mean else 0

    def search(self, opener: str, width: int) -> Tree:
        """Aims at one turn fewer than the best tree has, and again whenever it gets there."""
        tree = next((tree for tree in self._progress.trees if tree.opener == opener), None)
        while True:
            depth = self._best_depth()
            tree = self._better_tree(opener, tree, max(depth - 1, self._shallow_enough), width)
            if len(tree.histogram) > self._shallow_enough and tree.histogram[-1] <= width:
                tree = self._without_longest_games(tree, width * _GROWTH**2)
            if self._best_depth() in (depth, self._shallow_enough):
                return tree

    def _best_depth(self) -> int:
        return len(self._progress.trees[0].histogram)

    def _better_tree(self, opener: str, old: Tree | None, last_safe_turn: int, width: int) -> Tree:
        weights = self._narrow.weights(last_safe_turn)

        def search(group: Group) -> list[Game]:
            cap = int(weights[self._lengths(old, group)].sum()) if old else NO_CAP
            return self._narrow.games_below(cap, group, last_safe_turn, width)

        return self._replace_groups(opener, old, search)

    def _without_longest_games(self, old: Tree, width: int) -> Tree:
        """Few groups hold such a game, so they can have a much wider search. It is quick too,
        since a guess that leaves even one such game is dropped at once.
        """
        too_long = len(old.histogram)
        cap = int(self._narrow.weights(too_long - 1)[too_long])

        def search(group: Group) -> list[Game]:
            if too_long not in self._lengths(old, group):
                return []
            return self._narrow.games_below(cap, group, too_long - 1, width)

        return self._replace_groups(old.opener, old, search)

    def _lengths(self, tree: Tree, group: Group) -> list[int]:
        return [len(tree.games[self._words[answer]]) for answer in group[0]]

    def _replace_groups(
        self, opener: str, old: Tree | None, search: Callable[[Group], list[Game]]
    ) -> Tree:
        """The opener's groups are independent, so each keeps its games until it has better."""
        games = dict(old.games) if old else {}
        if opener in self._problem.answers:
            games[opener] = (opener,)
        due = time.monotonic() + _SECONDS_BETWEEN_OFFERS
        for _, found in self._workers.each(search, self._narrow.groups_after(opener)):
            games.update((game[-1], (opener, *game)) for game in found)
            if old and found and time.monotonic() >= due:
                self._offer(games)
                due = time.monotonic() + _SECONDS_BETWEEN_OFFERS
        return self._offer(games)

    def _offer(self, games: dict[str, Game]) -> Tree:
        self._progress.offer(tree := Tree.of(games.values()), self._problem)
        self._on_progress()
        return tree
