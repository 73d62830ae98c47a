"""The search for a board's optimum, as a job's child process runs it."""

from collections.abc import Callable
from typing import Any

from solver.exact.problems import Problem, Progress
from solver.exact.proof import solve


def search(question: dict[str, Any], answer: Callable[[Any], None]) -> None:
    answers, guesses = tuple(question["answers"]), tuple(question["guesses"])
    problem = Problem(answers, guesses, hard_mode=question["hard_mode"])
    progress, told = Progress(), Progress()

    def tell_news(*_: float) -> None:
        if progress.best and (progress.best is not told.best or progress.proven):
            told.best = progress.best
            answer({"tree": progress.best.to_text(), "proven": progress.proven})

    # A worker has one core.
    solve(problem, progress, 1, tell_news)
    tell_news()
