"""A worker's hold on one submission. Every write names the lease, so a late one changes nothing."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from uuid import UUID, uuid4

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F

from arena.judge import Ruling, Verdict
from arena.models import Report, Status, Submission, SubmissionQuerySet
from solver.histograms import mean_guesses, rank_key
from solver.trees import Tree

MAX_TRIES = 3

UNLEASED = {"lease_token": None, "lease_expires_at": None}
BACK_IN_THE_QUEUE = {**UNLEASED, "status": Status.QUEUED, "started_at": None, "answers_done": 0}


@dataclass(frozen=True)
class Lease:
    submission_id: int
    token: UUID

    @property
    def held(self) -> SubmissionQuerySet:
        """The submission while this lease stands, and nothing afterwards."""
        return Submission.objects.filter(pk=self.submission_id, lease_token=self.token)


def claim(submission_id: int, now: datetime) -> Lease | None:
    """The try is counted now, because a worker that dies cannot count it later."""
    lease = Lease(submission_id, uuid4())
    try:
        with transaction.atomic():
            claimed = Submission.objects.filter(pk=submission_id, status=Status.QUEUED).update(
                status=Status.RUNNING,
                started_at=now,
                tries=F("tries") + 1,
                lease_token=lease.token,
                lease_expires_at=_expiry(now),
            )
    except IntegrityError:  # Another worker has just begun on the same author.
        return None
    return lease if claimed else None


def renew(lease: Lease, answers_done: int, now: datetime) -> bool:
    return bool(lease.held.update(lease_expires_at=_expiry(now), answers_done=answers_done))


def hand_back(lease: Lease) -> None:
    """For a clean stop or a lost sandbox: the submission keeps its place and spends no try."""
    lease.held.update(**BACK_IN_THE_QUEUE, tries=F("tries") - 1)


def take_back_expired(now: datetime) -> None:
    expired = Submission.objects.filter(status=Status.RUNNING, lease_expires_at__lt=now)
    # Most sweeps find nothing, and on SQLite even an empty UPDATE waits for the write lock.
    if expired.exists():
        _fail_try(expired, "The worker stopped while it was judging.", now)


def record_verdict(lease: Lease, ruling: Ruling, now: datetime) -> bool:
    """Store the ruling, unless it comes too late. The judge's own failure earns another try."""
    if ruling.verdict is Verdict.JUDGE_ERROR:
        return _fail_try(lease.held, ruling.message, now)
    score = _score(ruling.tree) if ruling.tree else {}
    with transaction.atomic():
        in_time = lease.held.update(
            **UNLEASED,
            **score,
            status=Status.DONE,
            finished_at=now,
            verdict=ruling.verdict.value,
            message=ruling.message,
            cpu_seconds=ruling.cpu_seconds,
            peak_memory_bytes=ruling.peak_memory_bytes,
        )
        if in_time:
            Report.objects.create(
                submission_id=lease.submission_id,
                tree=ruling.tree.to_text() if ruling.tree else "",
                log=ruling.log,
                notes=list(ruling.notes),
            )
    return bool(in_time)


def _expiry(now: datetime) -> datetime:
    return now + timedelta(seconds=settings.ARENA_LEASE_SECONDS)


def _fail_try(running: SubmissionQuerySet, reason: str, now: datetime) -> bool:
    given_up = running.filter(tries__gte=MAX_TRIES).update(
        **UNLEASED,
        status=Status.DONE,
        finished_at=now,
        verdict=Verdict.JUDGE_ERROR.value,
        message=f"{reason}\nWe tried {MAX_TRIES} times. This is the site's fault, not the bot's.",
    )
    requeued = running.filter(tries__lt=MAX_TRIES).update(**BACK_IN_THE_QUEUE, queued_at=now)
    return bool(given_up or requeued)


def _score(tree: Tree) -> dict[str, object]:
    histogram = tree.histogram
    return {
        "histogram": list(histogram),
        "rank_key": rank_key(histogram),
        "mean": mean_guesses(histogram),
        "obeys_hard_mode": tree.obeys_hard_mode(),
        "answers_done": len(tree.games),
    }
