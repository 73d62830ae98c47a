"""What each kind of job asks, who works it out, and what becomes of the answer."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from arena.models import Job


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
    # Given the latest answer now and then while the job runs, and when a try is broken off. It runs
    # in a transaction, and only while the lease stands.
    keep: Callable[[Job, Any, datetime], None] | None = None


# By name. The features above the queue define them, and `apps.py` puts them here.
KINDS: dict[str, JobKind] = {}
