"""What each kind of job asks, who works it out, and what becomes of the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.conf import settings

from arena.coach import work as coach_work
from arena.coach.job import coaching_question, store_findings
from arena.house_entries import enter_searched_tree
from arena.jobs import COACHING, OPTIMUM_SEARCH
from arena.jobs.memory import memo_bytes_within
from arena.models import Job
from solver.trees import Tree


@dataclass(frozen=True)
class JobKind:
    """Questions and answers are JSON values."""

    question: Callable[[Job], Any]
    # As `module:function`. It runs in a child process, without Django, and is given the question
    # and a function to call with each better answer. The last one counts, also at a limit.
    work: str
    cpu_seconds: Callable[[], int]
    # Runs in the transaction that ends the job, if there was any answer.
    store: Callable[[Job, Any, datetime], None]


def _words_to_search(job: Job) -> dict[str, Any]:
    rules = job.board.rules
    return {
        "answers": rules.answers,
        "guesses": rules.guesses,
        "hard_mode": rules.hard_mode,
        "memo_bytes": memo_bytes_within(settings.ARENA_JOB_MEMORY_BYTES),
    }


def _store_tree(job: Job, answer: dict[str, Any], now: datetime) -> None:
    enter_searched_tree(job.board, Tree.from_text(answer["tree"]), now, proven=answer["proven"])


KINDS = {
    OPTIMUM_SEARCH: JobKind(
        question=_words_to_search,
        work="arena.jobs.optimum:search",
        cpu_seconds=lambda: settings.ARENA_SEARCH_CPU_SECONDS,
        store=_store_tree,
    ),
    COACHING: JobKind(
        question=coaching_question,
        work=coach_work.WORK,
        cpu_seconds=lambda: settings.ARENA_COACH_CPU_SECONDS,
        store=store_findings,
    ),
}
