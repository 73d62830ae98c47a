"""The search for a board's optimum, as a job's child process runs it."""

import time
from collections.abc import Callable
from typing import Any

from solver.exact import anytime
from solver.exact.problems import Objective, Problem, Progress
from solver.histograms import Histogram

# Between two checkpoints that bring no better tree. Answers pile up in a file until the job ends,
# so the longer a search has run, the rarer they get.
_LEAST_PAUSE_SECONDS, _PAUSE_SHARE = 2, 0.02


def search(question: dict[str, Any], answer: Callable[[Any], None]) -> None:
    """A limit ends this process without warning, so each better tree is reported at once.

    The first is reported before anything is compiled.
    """
    answers, guesses = tuple(question["answers"]), tuple(question["guesses"])
    problem = Problem(
        answers,
        guesses,
        Objective(question.get("objective", Objective.HISTOGRAM)),
        hard_mode=question["hard_mode"],
        memo_bytes=question.get("memo_bytes"),
    )
    saved = question.get("checkpoint")
    progress = Progress.from_json(saved) if saved else Progress()
    told: Histogram = ()
    due = 0.0

    def tell_news(*_: float) -> None:
        nonlocal told, due
        best, spent = progress.trees[0], time.process_time()
        if best.histogram != told or spent >= due or progress.proven:
            told, due = best.histogram, spent + max(_LEAST_PAUSE_SECONDS, spent * _PAUSE_SHARE)
            checkpoint = progress.as_json()
            answer({"tree": best.to_text(), "proven": progress.proven, "checkpoint": checkpoint})

    # A worker has one core.
    anytime.search(problem, progress, 1, tell_news)
    tell_news()
