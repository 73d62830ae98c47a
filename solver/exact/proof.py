"""The proof: every opener is solved or refuted, shared out among threads."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.exact.bounds import Search
from solver.exact.histogram_planner import HistogramPlanner
from solver.exact.mean_planner import MeanPlanner
from solver.exact.memo import new_memo
from solver.exact.plans import Plan, Planner
from solver.exact.positions import Position
from solver.exact.problems import Objective, OnProgress, Problem, Progress
from solver.exact.views import Lexicon
from solver.exact.workers import Workers
from solver.trees import Tree
from solver.words import MAX_ATTEMPTS

# Solving one opener outright fills as much of the memo as refuting about this many.
_MEMO_OPENERS = 100
# What the memo and the search's three copies of the table may take together.
_MAX_BYTES = 1300 * 1024**2


def solve(
    problem: Problem,
    progress: Progress,
    threads: int,
    on_progress: OnProgress = lambda _settled, _openers: None,
) -> None:
    """Carry `progress` on to a proof. It stays true, and fit to resume, whatever is raised."""
    with Workers(threads) as workers:
        prove(problem, progress, workers, lexicon_of(problem), on_progress)


def prove(
    problem: Problem,
    progress: Progress,
    workers: Workers,
    lexicon: Lexicon,
    on_progress: OnProgress,
) -> None:
    _Proof(problem, progress, workers, _start(problem, lexicon, workers.stop), on_progress).run()


def lexicon_of(problem: Problem) -> Lexicon:
    return Lexicon(problem.answers, problem.guesses, problem.hard_mode)


def start_of(problem: Problem) -> Position:
    """A new search, at its first position. Whoever starts one sets its `stop` flag in the end."""
    return _start(problem, lexicon_of(problem), np.zeros(1, np.bool_))


def _start(problem: Problem, lexicon: Lexicon, stop: NDArray[np.bool_]) -> Position:
    openers = 1 if problem.opener else len(problem.guesses)
    room = max(_MAX_BYTES - 3 * lexicon.table.nbytes, _MAX_BYTES // 8)
    memo = new_memo(
        len(problem.guesses) * (openers + _MEMO_OPENERS), min(problem.memo_bytes or room, room)
    )
    search = Search(_planner_for(problem).every_guess_counts, problem.hard_mode, memo, stop)
    return Position.of(search, lexicon, np.arange(len(problem.answers), dtype=np.uint32))


def _planner_for(problem: Problem) -> Planner:
    if problem.objective is Objective.MEAN:
        return MeanPlanner(MAX_ATTEMPTS - problem.played)
    return HistogramPlanner()


class _Proof:
    """Threads only compute. The calling thread alone changes `progress`."""

    def __init__(
        self,
        problem: Problem,
        progress: Progress,
        workers: Workers,
        start: Position,
        on_progress: OnProgress,
    ) -> None:
        self._problem, self._progress, self._workers = problem, progress, workers
        self._start, self._on_progress = start, on_progress
        self._planner = partial(_planner_for, problem)
        self._words = start.scope.lexicon.words
        self._openers = self._openers_in_order()
        self._to_beat = (0, "")

    def run(self) -> None:
        # Solved outright, on all threads, these give the others something to be measured against.
        for opener in self._unsettled()[: max(self._problem.top - len(self._progress.settled), 0)]:
            self._settle(opener, self._planner().best(self._start, opener, self._plan_each))
        self._note_what_to_beat()
        for opener, plan in self._workers.each(self._challenge, self._unsettled()):
            self._settle(opener, plan)
        self._progress.proven = True

    def _openers_in_order(self) -> list[int]:
        """The most promising first, so that a good tree comes early."""
        _, by_groups = self._workers.do(self._start.scope.view_and_guesses)
        if self._problem.opener:
            return [self._words.index(self._problem.opener)]
        # The view leaves out a guess that another splits as finely. It may still come second.
        left_out = range(len(self._words)) if self._problem.top > 1 else ()
        openers = dict.fromkeys([*by_groups.tolist(), *left_out])
        was_tried = {word for found in self._progress.tried.values() for word in found}
        leaders = {tree.opener for tree in self._progress.trees} & was_tried
        return sorted(openers, key=lambda opener: self._words[opener] not in leaders)

    def _unsettled(self) -> list[int]:
        return [each for each in self._openers if self._words[each] not in self._progress.settled]

    def _plan_each(
        self, plan: Callable[[Position], Plan | None], groups: list[Position]
    ) -> list[Plan | None]:
        branches, words_done = [], 0
        for group, branch in self._workers.each(plan, groups):
            branches.append(branch)
            words_done += len(group)
            settled = len(self._progress.settled) + words_done / len(self._start)
            self._on_progress(settled, len(self._openers))
        return branches

    def _challenge(self, opener: int) -> Plan | None:
        """The opener's plan, if it beats the last tree kept. A tie goes by the alphabet."""
        score, word = self._to_beat
        wins_ties = self._words[opener] <= word
        return self._planner().best_below(self._start, opener, score + wins_ties)

    def _settle(self, opener: int, plan: Plan | None) -> None:
        if plan:
            games = (tuple(self._words[guess] for guess in game) for game in plan.games())
            self._progress.offer(Tree.of(games), self._problem)
            self._note_what_to_beat()
        self._progress.settled.add(self._words[opener])
        self._on_progress(len(self._progress.settled), len(self._openers))

    def _note_what_to_beat(self) -> None:
        last = self._progress.trees[-1]
        self._to_beat = self._planner().score(last.histogram), last.opener
