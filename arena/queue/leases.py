"""A worker's hold on a submission or job. Every write names the lease, so a late one is void."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from hashlib import sha256
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import IntegrityError, transaction
from django.db.models import F, QuerySet

from arena.judge import Ruling, Verdict
from arena.models import Job, Leased, Report, Status, Submission
from arena.models.jobs import COACHING
from solver.histograms import mean_guesses, rank_key
from solver.trees import Tree

MAX_TRIES = 3

UNLEASED = {"lease_token": None, "lease_expires_at": None}
UNSTARTED = {**UNLEASED, "status": Status.QUEUED, "started_at": None}
BACK_IN_THE_QUEUE = {**UNSTARTED, **Submission.NO_PROGRESS}


@dataclass(frozen=True)
class Lease:
    row_id: int
    token: UUID
    model: type[Leased] = Submission

    def __str__(self) -> str:
        return f"{self.model._meta.verbose_name} {self.row_id}"

    @property
    def submission_id(self) -> int:
        return self.row_id

    @property
    def held(self) -> QuerySet[Any]:
        """The row while this lease stands, and nothing afterwards."""
        return self.model._default_manager.filter(pk=self.row_id, lease_token=self.token)


def claim(row_id: int, now: datetime, model: type[Leased] = Submission) -> Lease | None:
    """The try is counted now, because a worker that dies cannot count it later."""
    lease = Lease(row_id, uuid4(), model)
    try:
        with transaction.atomic():
            claimed = model._default_manager.filter(pk=row_id, status=Status.QUEUED).update(
                status=Status.RUNNING,
                started_at=now,
                tries=F("tries") + 1,
                lease_token=lease.token,
                lease_expires_at=_expiry(now),
            )
    except IntegrityError:  # Another worker has just begun on the same author.
        return None
    return lease if claimed else None


def renew(lease: Lease, answers_done: int | None, now: datetime) -> bool:
    """A job counts no answers."""
    progress = {} if answers_done is None else {"answers_done": answers_done}
    return bool(lease.held.update(lease_expires_at=_expiry(now), **progress))


def hand_back(lease: Lease) -> None:
    """After a clean stop or a lost sandbox: requeues the row in its place, and spends no try."""
    lease.held.update(**UNSTARTED, **lease.model.NO_PROGRESS, tries=F("tries") - 1)


def finish(lease: Lease, now: datetime, **result: object) -> bool:
    return bool(lease.held.update(**UNLEASED, **result, status=Status.DONE, finished_at=now))


def fail_try(lease: Lease, reason: str, now: datetime) -> bool:
    return _fail_try(lease.held, reason, now)


def take_back_expired(now: datetime) -> None:
    for rows, doing in ((Submission.objects.all(), "judging"), (Job.objects.all(), "at work")):
        expired = rows.filter(status=Status.RUNNING, lease_expires_at__lt=now)
        # Most sweeps find nothing, and on SQLite even an empty UPDATE waits for the write lock.
        if expired.exists():
            _fail_try(expired, f"The worker stopped while it was {doing}.", now)


def record_verdict(lease: Lease, ruling: Ruling, now: datetime) -> bool:
    """Store the ruling, unless it comes too late. The judge's own failure earns another try."""
    if ruling.verdict is Verdict.JUDGE_ERROR:
        return fail_try(lease, ruling.message, now)
    score = _score(ruling.tree) if ruling.tree else {}
    with transaction.atomic():
        in_time = finish(
            lease,
            now,
            **score,
            verdict=ruling.verdict.value,
            message=ruling.message,
            cpu_seconds=ruling.cpu_seconds,
            peak_memory_bytes=ruling.peak_memory_bytes,
            fuel=ruling.fuel,
        )
        if in_time:
            report = Report.objects.create(
                submission_id=lease.submission_id,
                tree=ruling.tree.to_text() if ruling.tree else "",
                log=ruling.log,
                notes=list(ruling.notes),
            )
            # Coaching outlasts a rejudge only if the tree is the same.
            coached = Job.objects.filter(kind=COACHING, submission=lease.submission_id)
            coached.exclude(coaching__tree=report.tree).delete()
    return in_time


def _expiry(now: datetime) -> datetime:
    return now + timedelta(seconds=settings.ARENA_LEASE_SECONDS)


def _fail_try(running: QuerySet[Any], reason: str, now: datetime) -> bool:
    given_up = running.filter(tries__gte=MAX_TRIES).update(
        **UNLEASED,
        status=Status.DONE,
        finished_at=now,
        **running.model.given_up(f"{reason}\nWe tried {MAX_TRIES} times."),
    )
    requeued = running.filter(tries__lt=MAX_TRIES).update(
        **UNSTARTED, **running.model.NO_PROGRESS, queued_at=now
    )
    return bool(given_up or requeued)


def _score(tree: Tree) -> dict[str, object]:
    histogram = tree.histogram
    return {
        "histogram": list(histogram),
        "rank_key": rank_key(histogram),
        "tree_digest": sha256(tree.to_text().encode()).hexdigest(),
        "mean": mean_guesses(histogram),
        "obeys_hard_mode": tree.obeys_hard_mode(),
        "answers_done": len(tree.games),
    }
