"""The search for a board's optimum, as a job's child process runs it."""

from collections.abc import Callable
from typing import Any

from solver.exact.greedy import greedy_tree
from solver.exact.problems import Problem, Progress
from solver.histograms import rank_key


def search(question: dict[str, Any], answer: Callable[[Any], None]) -> None:
    answers, guesses = tuple(question["answers"]), tuple(question["guesses"])
    problem = Problem(
        answers, guesses, hard_mode=question["hard_mode"], memo_bytes=question.get("memo_bytes")
    )
    # Report a greedy tree first: on a large list, the search may hit a limit before it finds one.
    told = greedy_tree(problem)
    answer({"tree": told.to_text(), "proven": False})
    # Imported only now, so that the greedy tree is reported even if numba does not fit in memory.
    from solver.exact.proof import solve

    progress = Progress()

    def tell_news(*_: float) -> None:
        nonlocal told
        best = progress.best or told
        is_better = best is not told and rank_key(best.histogram) < rank_key(told.histogram)
        if is_better or progress.proven:
            told = best
            answer({"tree": best.to_text(), "proven": progress.proven})

    # A worker has one core.
    solve(problem, progress, 1, tell_news)
    tell_news()
