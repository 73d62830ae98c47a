"""Asking for an entry to be coached, how far that has got, and what the coach says."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from django.contrib.auth.models import User
from django.db import models, transaction

from arena.models import Coaching, Job, Outcome, Status, Submission
from arena.models.jobs import COACHING
from arena.queue.jobs.asking import ask_for, run_again
from sitekit.locks import lock
from sitekit.refusals import Conflict, Refusal, TooMany
from solver.coaching.findings import Findings
from solver.coaching.lessons import Lessons
from solver.trees import Tree

BUSY_RETRY_SECONDS = 10


class Stage(models.TextChoices):
    NOT_ASKED = "not_asked"
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    CUT_SHORT = "cut_short"
    FAILED = "failed"


_ENDINGS: dict[str, Stage] = {
    Outcome.FINISHED: Stage.DONE,
    Outcome.OUT_OF_TIME: Stage.CUT_SHORT,
    Outcome.OUT_OF_MEMORY: Stage.CUT_SHORT,
    Outcome.FAILED: Stage.FAILED,
}


@dataclass
class Advice:
    submission: Submission
    coaching: Coaching | None

    @property
    def stage(self) -> Stage:
        if self.coaching is None:
            return Stage.NOT_ASKED
        job = self.coaching.job
        return _ENDINGS[job.outcome] if job.status == Status.DONE else Stage(job.status)

    @property
    def is_awaited(self) -> bool:
        return self.stage in (Stage.QUEUED, Stage.RUNNING)

    @property
    def can_be_asked_for(self) -> bool:
        is_open = self.coaching is None or self.coaching.job.fell_short
        return is_open and not refusal_to_coach(self.submission)

    @cached_property
    def lessons(self) -> Lessons | None:
        """None until a run of the coach has finished, or was cut short with a partial result."""
        if self.coaching is None or self.stage not in (Stage.DONE, Stage.CUT_SHORT):
            return None
        tree, findings = self.coaching.tree, self.coaching.findings
        return Lessons(Tree.from_text(tree), Findings.from_json(findings))


def advice_on(submission: Submission) -> Advice:
    """The entry's coaching, for anyone who may see the entry.

    There is none while it is being judged again.
    """
    stored = Coaching.objects.select_related("job").filter(job__submission=submission)
    return Advice(submission, stored.first() if submission.is_accepted else None)


def refusal_to_coach(submission: Submission) -> Refusal | None:
    """The one test of whether an entry may be coached."""
    if not submission.is_accepted:
        return Conflict("not_accepted", "Only an accepted submission has a tree to coach.")
    if submission.board.coach_waits:
        return Conflict("contest_not_final", "The coach waits until the contest is decided.")
    if submission.board.is_open:
        message = "The coach needs perfect play to compare with, and nobody knows it on this board."
        return Conflict("board_is_open", message)
    return None


@transaction.atomic
def ask_for_coaching(author: User, submission: Submission, now: datetime) -> None:
    """Queues the entry's coaching, unless that is already queued or done.

    A run that failed or was cut short is resumed.
    """
    lock(author)  # Or simultaneous requests could all pass the limit of one job.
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
    """Allows an account one unfinished coaching job, so that it cannot occupy several workers."""
    own = Job.objects.filter(kind=COACHING, submission__author=author)
    if busy := own.exclude(status=Status.DONE).values_list("submission__name", flat=True).first():
        message = f"The coach takes one of your entries at a time. Ask again when “{busy}” is done."
        raise TooMany("coach_is_busy", message, BUSY_RETRY_SECONDS)
