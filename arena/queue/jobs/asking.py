"""Putting a job in the queue."""

from datetime import datetime

from arena.models import Board, Job, Outcome, Status, Submission
from arena.queue import turns
from arena.queue.leases import UNSTARTED


def ask_for(kind: str, board: Board, now: datetime, submission: Submission | None = None) -> Job:
    """Asking twice changes nothing."""
    job, is_new = Job.objects.get_or_create(
        kind=kind, board=board, submission=submission, defaults={"queued_at": now}
    )
    if is_new:
        turns.wake_a_worker()
    return job


def run_again(job: Job, now: datetime) -> bool:
    """For one that failed or met a limit. It goes on, under the limits as they are then."""
    cut_short = Job.objects.filter(pk=job.pk, status=Status.DONE).exclude(outcome=Outcome.FINISHED)
    forgotten = {"tries": 0, "finished_at": None, "outcome": "", "message": "", "cpu_seconds": None}
    if queued := cut_short.update(**UNSTARTED, **forgotten, queued_at=now):
        turns.wake_a_worker()
    return bool(queued)
