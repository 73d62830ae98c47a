"""The whole search: every opener, shared out among threads."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from functools import partial

import numpy as np

from solver.exact.bounds import Search
from solver.exact.histogram_planner import HistogramPlanner
from solver.exact.mean_planner import MeanPlanner
from solver.exact.memo import new_memo
from solver.exact.plans import Plan, Planner
from solver.exact.positions import Position
from solver.exact.problems import Objective, Problem, Progress
from solver.exact.views import Lexicon
from solver.trees import Tree
from solver.words import MAX_ATTEMPTS

# Told how many openers are settled and how many there are. The first one counts in fractions.
OnProgress = Callable[[float, int], None]

# Solving one opener outright fills as much of the memo as refuting about this many.
_MEMO_OPENERS = 100


def solve(
    problem: Problem,
    progress: Progress,
    threads: int,
    on_progress: OnProgress = lambda _settled, _openers: None,
) -> None:
    """Carry `progress` on to a proof. It stays true, and fit to resume, whatever is raised."""
    with ThreadPoolExecutor(threads) as pool:
        proof = _Proof(problem, progress, pool, on_progress)
        try:
            proof.run()
        finally:
            proof.search.stop[0] = True
            pool.shutdown(cancel_futures=True)


def start_of(problem: Problem) -> Position:
    """A new search, at its first position. Whoever starts one sets its `stop` flag in the end."""
    lexicon = Lexicon(problem.answers, problem.guesses, problem.hard_mode)
    openers = 1 if problem.opener else len(problem.guesses)
    memo = new_memo(len(problem.guesses) * (openers + _MEMO_OPENERS), problem.memo_bytes)
    every_guess_counts = _planner_for(problem).every_guess_counts
    search = Search(every_guess_counts, problem.hard_mode, memo, np.zeros(1, np.bool_))
    return Position.of(search, lexicon, np.arange(len(problem.answers), dtype=np.uint32))


def _planner_for(problem: Problem) -> Planner:
    if problem.objective is Objective.MEAN:
        return MeanPlanner(MAX_ATTEMPTS - problem.played)
    return HistogramPlanner()


class _Proof:
    """Threads only compute. The calling thread alone changes `progress`, and takes signals."""

    def __init__(
        self,
        problem: Problem,
        progress: Progress,
        pool: ThreadPoolExecutor,
        on_progress: OnProgress,
    ) -> None:
        self._progress, self._pool, self._on_progress = progress, pool, on_progress
        self._planner = partial(_planner_for, problem)
        self._start = start_of(problem)
        self.search, self._lexicon = self._start.search, self._start.scope.lexicon
        # The view lists its guesses with the most groups first, so a good tree comes early.
        self._openers = pool.submit(self._start.scope.view_and_guesses).result()[1].tolist()
        if problem.opener:
            self._openers = [self._lexicon.words.index(problem.opener)]

    def run(self) -> None:
        if self._progress.best is None:
            first = self._openers[0]
            self._settle(first, self._planner().best(self._start, first, self._plan_each))
        challenges = {
            self._pool.submit(self._challenge, opener): opener
            for opener in self._openers
            if self._lexicon.words[opener] not in self._progress.settled
        }
        for challenge in as_completed(challenges):
            self._settle(challenges[challenge], challenge.result())
        self._progress.proven = True

    def _plan_each(
        self, plan: Callable[[Position], Plan | None], groups: list[Position]
    ) -> Iterator[Plan | None]:
        words_done = 0
        for group, branch in zip(groups, self._pool.map(plan, groups), strict=True):
            words_done += len(group)
            self._on_progress(words_done / len(self._start), len(self._openers))
            yield branch

    def _challenge(self, opener: int) -> Plan | None:
        """The opener's plan, if it beats the best so far, or ties and comes first by alphabet."""
        assert self._progress.best is not None
        best_score, best_opener = self._rank(self._progress.best)
        wins_ties = self._lexicon.words[opener] < best_opener
        return self._planner().best_below(self._start, opener, best_score + wins_ties)

    def _settle(self, opener: int, plan: Plan | None) -> None:
        words, progress = self._lexicon.words, self._progress
        if plan:
            tree = Tree.of(tuple(words[guess] for guess in game) for game in plan.games())
            progress.best = min(progress.best or tree, tree, key=self._rank)
        progress.settled.add(words[opener])
        self._on_progress(len(progress.settled), len(self._openers))

    def _rank(self, tree: Tree) -> tuple[int, str]:
        return self._planner().score(tree.histogram), tree.opener
