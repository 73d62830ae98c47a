"""Asking for an entry to be coached. The page and the API both call this."""

from datetime import datetime

from django.contrib.auth.models import User
from django.db import transaction

from arena.jobs import COACHING
from arena.jobs.asking import ask_for, run_again
from arena.models import Coaching, Job, Status, Submission
from sitekit.locks import lock
from sitekit.refusals import Conflict, Refusal, TooMany

BUSY_RETRY_SECONDS = 10


def refusal_to_coach(submission: Submission) -> Refusal | None:
    """The one test of whether an entry may be coached."""
    if not submission.is_accepted:
        return Conflict("not_accepted", "Only an accepted submission has a tree to coach.")
    if submission.board.awaits_its_contest:
        return Conflict("contest_not_final", "The coach waits until the contest is decided.")
    return None


@transaction.atomic
def ask_for_coaching(author: User, submission: Submission, now: datetime) -> None:
    """Asking twice is asking once. A run that failed or was cut short carries on."""
    lock(author)  # Requests that race would each pass the limit.
    lock(submission)  # A rejudge would take its tree away.
    if refusal := refusal_to_coach(submission):
        raise refusal
    job = submission.jobs.filter(kind=COACHING).first()
    if job and not job.fell_short:
        return
    _check_turn(author)
    if job:
        run_again(job, now)
    else:
        job = ask_for(COACHING, submission.board, now, submission)
        Coaching.objects.create(job=job, tree=submission.report.tree)


def _check_turn(author: User) -> None:
    """With one job each, accounts take turns, and none holds more than one worker."""
    own = Job.objects.filter(kind=COACHING, submission__author=author)
    if busy := own.exclude(status=Status.DONE).values_list("submission__name", flat=True).first():
        message = f"The coach takes one of your entries at a time. Ask again when “{busy}” is done."
        raise TooMany("coach_is_busy", message, BUSY_RETRY_SECONDS)
