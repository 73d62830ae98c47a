"""Whose turn it is. The database is the queue; the broker only wakes a worker."""

import logging
from datetime import datetime

from celery import current_app
from django.db import transaction
from django.db.models import Case, Exists, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import Coalesce, Greatest

from arena.models import Job, Status, Submission, SubmissionQuerySet
from arena.queue import leases

logger = logging.getLogger(__name__)

JUDGE_NEXT_TASK = "arena.tasks.judge_next"
EVERYTHING = Q()


def in_turn_order() -> SubmissionQuerySet:
    """Everything queued, next first.

    Each verdict sends its author to the back, so accounts take turns however much they upload.
    A contest's final programs take their turns as one account. So do the programs that are carried
    into a new round, but nobody waits for those, so they come last.
    """
    last_verdict = Case(
        When(board__sealed=True, then=_last_verdict(board=OuterRef("board"))),
        When(carried=True, then=_last_verdict(board=OuterRef("board"), carried=True)),
        default=_last_verdict(author=OuterRef("author"), carried=False),
    )
    return (
        Submission.objects.filter(status=Status.QUEUED)
        .alias(
            by_the_house=Q(author=None),
            author_is_running=_author_is_running(),
            waiting_since=Greatest("queued_at", Coalesce(last_verdict, "queued_at")),
        )
        .order_by("carried", "by_the_house", "author_is_running", "waiting_since", "pk")
    )


def _last_verdict(**whose: object) -> Subquery:
    verdicts = Submission.objects.filter(**whose, finished_at__isnull=False)
    return Subquery(verdicts.order_by("-finished_at").values("finished_at")[:1])


def submissions_ahead(submission: Submission) -> int:
    if submission.status != Status.QUEUED:
        return 0
    queued = list(in_turn_order().values_list("pk", flat=True))
    return queued.index(submission.pk) if submission.pk in queued else 0


def claim_next(now: datetime, among: Q = EVERYTHING) -> leases.Lease | None:
    for submission_id in _claimable().filter(among).values_list("pk", flat=True):
        if lease := leases.claim(submission_id, now):
            return lease
    return None


def claim_next_job(now: datetime) -> leases.Lease | None:
    for job_id in _waiting_jobs().values_list("pk", flat=True):
        if lease := leases.claim(job_id, now, Job):
            return lease
    return None


def sweep(now: datetime) -> None:
    """Make up for dead workers and lost messages. Any number of machines may sweep at once."""
    leases.take_back_expired(now)
    wake_a_worker_if_needed()


def wake_a_worker_if_needed() -> None:
    if _claimable().exists() or _waiting_jobs().exists():
        wake_a_worker()


def wake_a_worker() -> None:
    transaction.on_commit(_send_message)


def _claimable() -> SubmissionQuerySet:
    """An account holds one worker at a time, and so do a round's carried programs."""
    carrying = Submission.objects.filter(carried=True, status=Status.RUNNING).values("board")
    return in_turn_order().filter(~_author_is_running()).exclude(carried=True, board__in=carrying)


def _waiting_jobs() -> QuerySet[Job]:
    return Job.objects.filter(status=Status.QUEUED).order_by("queued_at", "pk")


def _author_is_running() -> Exists:
    return Exists(Submission.objects.filter(author=OuterRef("author"), status=Status.RUNNING))


def _send_message() -> None:
    try:
        current_app.send_task(JUDGE_NEXT_TASK, retry=False, ignore_result=True)
    except Exception as error:  # Each transport has errors of its own.
        logger.warning("The broker is unreachable; the next sweep will try again: %s", error)
