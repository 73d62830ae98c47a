"""Runs a search so that Ctrl+C ends it at any moment, with a tree in hand."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor, wait

from solver.exact.anytime import compile_for, search
from solver.exact.problems import OnProgress, Problem, Progress

# On Windows, Ctrl+C cannot end a wait that has no timeout.
_SECONDS_BETWEEN_LOOKS = 0.05


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def hold_a_tree(problem: Problem, progress: Progress) -> None:
    """A first tree, unless there is one. It needs no numba."""
    search(problem, progress, threads=1, time_limit=0)


def run_search(
    problem: Problem,
    progress: Progress,
    threads: int,
    time_limit: float | None,
    on_progress: OnProgress = lambda _settled, _openers: None,
) -> None:
    """Carry `progress` on. It holds a tree afterwards, even if KeyboardInterrupt is raised."""
    try:
        search(problem, progress, threads, on_progress, time_limit=0)
    except KeyboardInterrupt:
        hold_a_tree(problem, progress)
        raise
    if time_limit != 0:
        _wait_for_compiler(problem, in_a_hurry=time_limit is not None)
        search(problem, progress, threads, on_progress, time_limit)


def _wait_for_compiler(problem: Problem, *, in_a_hurry: bool) -> None:
    """numba would swallow an interrupt, or be left half imported, so it gets a thread of its own.

    An interrupt ends only the wait. The compiling goes on, and serves the next call.
    """

    pool = ThreadPoolExecutor(1)
    compiling = pool.submit(compile_for, problem, in_a_hurry=in_a_hurry)
    pool.shutdown(wait=False)
    while not compiling.done():
        wait([compiling], _SECONDS_BETWEEN_LOOKS)
    compiling.result()
