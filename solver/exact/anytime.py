"""A search that always holds a tree: a greedy one first, then better ones, and a proof last."""

import time
from contextlib import suppress
from dataclasses import replace
from math import inf

from solver.exact.greedy import greedy_tree
from solver.exact.problems import OnProgress, Problem, Progress


def search(
    problem: Problem,
    progress: Progress,
    threads: int,
    on_progress: OnProgress = lambda _settled, _openers: None,
    time_limit: float | None = None,
) -> None:
    """Carry `progress` on until it is proven, or for `time_limit` seconds besides compiling.

    Whatever is raised, it holds the best trees so far and is fit to resume. `on_progress` is called
    in this thread whenever either may have changed.
    """
    started, openers = time.monotonic(), 1 if problem.opener else len(problem.guesses)

    def tell() -> None:
        on_progress(len(progress.settled), openers)

    if progress.best is None:
        progress.offer(greedy_tree(problem), problem)
    tell()
    seconds_left = inf if time_limit is None else time_limit - (time.monotonic() - started)
    if seconds_left <= 0:
        return

    # Imported only now, so that the first tree waits for no compiler.
    from solver.exact.improving import improve, widths_for
    from solver.exact.proof import lexicon_of, prove
    from solver.exact.workers import OutOfTime, Workers

    widths = [] if progress.settled else widths_for(problem, in_a_hurry=time_limit is not None)
    if time_limit is not None:
        compile_for(problem, in_a_hurry=True)
    with suppress(OutOfTime), Workers(threads, time.monotonic() + seconds_left) as workers:
        lexicon = lexicon_of(problem)
        if widths:
            improve(problem, progress, workers, lexicon, widths, tell)
        prove(problem, progress, workers, lexicon, on_progress)


def compile_for(problem: Problem, *, in_a_hurry: bool) -> None:
    """Compiles, or loads, all that a search of this problem calls, by searching a tiny one."""
    from solver.exact.improving import improve, widths_for
    from solver.exact.proof import lexicon_of, prove
    from solver.exact.workers import Workers

    # Near-twins, so that a search of them calls every compiled function.
    twins = tuple(letter.ljust(len(problem.answers[0]), "z") for letter in "abcdefg")
    small = replace(problem, answers=twins, guesses=(), opener=None, played=0, top=1)
    progress, lexicon = Progress(greedy_tree(small)), lexicon_of(small)
    with Workers(1) as workers:
        if widths := widths_for(problem, in_a_hurry=in_a_hurry)[:1]:
            improve(small, Progress(progress.best), workers, lexicon, widths, lambda: None)
        prove(small, progress, workers, lexicon, lambda *_: None)
