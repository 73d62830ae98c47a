"""One turn of a worker: claim a submission, or else a job, and see it through under a lease."""

import logging
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from threading import Event

from django.conf import settings
from django.db import Error as DatabaseFault
from django.db import close_old_connections, transaction
from django.utils import timezone

from arena.judge import Kind, Ruling, Verdict, judge
from arena.models import Outcome
from arena.queue import confinement, leases, turns
from arena.queue.jobs.child import Child, ChildFailed, Result, working_on
from arena.queue.jobs.keeping import AnswerKeeper
from arena.queue.jobs.kinds import KINDS
from arena.queue.limits import configured_limits, limits_on

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 0.5


class LeaseLost(Exception):
    """The row was withdrawn, deleted or handed to another worker."""


class Stopping(Exception):
    """The worker has been told to stop."""


class Heartbeat:
    """Renews the lease and reports progress as the work goes. A paused job's lease is kept too."""

    def __init__(
        self, lease: leases.Lease, stop: Event, paused_job: leases.Lease | None = None
    ) -> None:
        self._lease, self._stop, self._paused_job = lease, stop, paused_job
        self._last_beat = time.monotonic()

    def __call__(self, answers_done: int | None = None) -> None:
        if self._stop.is_set():
            raise Stopping
        if time.monotonic() - self._last_beat < HEARTBEAT_SECONDS:
            return
        self._last_beat = time.monotonic()
        with _outlasting_the_database():
            if self._paused_job:
                leases.renew(self._paused_job, None, timezone.now())
            if not leases.renew(self._lease, answers_done, timezone.now()):
                raise LeaseLost


def judge_next(stop: Event) -> bool:
    """False if nothing was ready to be done."""
    if stop.is_set() or not (_judge_a_submission(stop) or _run_a_job(stop)):
        return False
    # The author's next submission could not be claimed while this one ran, so the message sent for
    # it may already have been used up.
    turns.wake_a_worker_if_needed()
    return True


def _judge_a_submission(
    stop: Event, job: leases.Lease | None = None, child: Child | None = None
) -> bool:
    """Judges the next submission, if there is one.

    If the worker is in the middle of a job, its `child` is paused meanwhile.
    """
    confined = confinement.sandbox_is_in_use()
    among = turns.EVERYTHING if confined else confinement.work_without_a_sandbox()
    lease = turns.claim_next(timezone.now(), among)
    if lease is None:
        return False
    failure = Ruling(Verdict.JUDGE_ERROR, "The judge failed. The worker's log has the cause.")
    pause: AbstractContextManager[None] = child.paused() if child else nullcontext()
    with _holding(lease, lambda _: _settle(lease, failure, confined=confined)), pause:
        ruling = _ruling_on(lease, stop, Heartbeat(lease, stop, job), confined=confined)
        _settle(lease, ruling, confined=confined)
    return True


def _run_a_job(stop: Event) -> bool:
    lease = turns.claim_next_job(timezone.now())
    if lease is None:
        return False

    def fail(error: Exception) -> None:
        cause = error if isinstance(error, ChildFailed) else "The worker's log has the cause."
        leases.fail_try(lease, f"The job failed. {cause}", timezone.now())

    with _holding(lease, fail):
        if (job := lease.held.select_related("board").first()) is None:
            raise LeaseLost
        kind = KINDS[job.kind]
        limits = kind.cpu_seconds(), settings.ARENA_JOB_MEMORY_BYTES
        with working_on(kind.work, kind.question(job), *limits) as child:
            result = _result_of(child, lease, stop, AnswerKeeper(job, lease, child))
        now, outcome = timezone.now(), _outcome_of(result)
        with transaction.atomic():
            in_time = leases.finish(lease, now, outcome=outcome, cpu_seconds=result.cpu_seconds)
            if in_time and result.answer is not None:
                kind.store(job, result.answer, now)
    return True


def _outcome_of(result: Result) -> Outcome:
    if result.finished:
        return Outcome.FINISHED
    return Outcome.OUT_OF_MEMORY if result.ran_out_of_memory else Outcome.OUT_OF_TIME


def _result_of(child: Child, lease: leases.Lease, stop: Event, keeper: AnswerKeeper) -> Result:
    heartbeat = Heartbeat(lease, stop)
    try:
        while (result := child.wait()) is None:
            heartbeat()
            with _outlasting_the_database():
                keeper.keep_if_due()
                while _judge_a_submission(stop, lease, child):
                    heartbeat()
    except (Stopping, ChildFailed):
        with _outlasting_the_database():
            keeper.keep()
        if stop.is_set():  # A service manager signals the child along with its worker.
            raise Stopping from None
        raise
    return result


@contextmanager
def _holding(lease: leases.Lease, fail: Callable[[Exception], None]) -> Iterator[None]:
    """However the work ends, its row is not left running."""
    try:
        yield
    except Stopping:
        leases.hand_back(lease)
    except LeaseLost:
        logger.info("The %s is no longer this worker's.", lease)
    except (SystemExit, KeyboardInterrupt):  # A second Ctrl+C does not wait for the heartbeat.
        leases.hand_back(lease)
        raise
    except Exception as error:
        logger.exception("Work on %s failed.", lease)
        fail(error)


@contextmanager
def _outlasting_the_database() -> Iterator[None]:
    """Logs a database error and goes on, since a lease lasts longer than a database restart."""
    try:
        yield
    except DatabaseFault as error:
        logger.warning("A lease could not be renewed: %s", error)
        close_old_connections()


def _settle(lease: leases.Lease, ruling: Ruling, *, confined: bool) -> None:
    # If the sandbox has broken since its self-test, requeue without counting the try, or every try
    # would be used up at once.
    if confined and ruling.verdict is Verdict.JUDGE_ERROR and confinement.sandbox_has_broken():
        leases.hand_back(lease)
    else:
        leases.record_verdict(lease, ruling, timezone.now())


def _ruling_on(lease: leases.Lease, stop: Event, heartbeat: Heartbeat, *, confined: bool) -> Ruling:
    submission = lease.held.select_related("author", "source", "board").first()
    if submission is None:
        raise LeaseLost
    # Checked again here, since the upload was checked on another machine, perhaps under other
    # settings.
    trusted = submission.author is None or submission.author.is_staff
    if submission.is_program and not (confined or trusted):
        return Ruling(Verdict.JUDGE_ERROR, confinement.STAFF_ONLY)
    rules = submission.board.rules
    ruling = judge(
        bytes(submission.source.content),
        rules.rulebook,
        words=rules.words,
        hard_mode=rules.hard_mode,
        kind=Kind(submission.kind),
        limits=limits_on(submission.board) if submission.author else configured_limits(),
        confined=confined,
        on_progress=heartbeat,
    )
    # A service manager signals the program along with its worker, which would read as a crash.
    if stop.is_set() and ruling.verdict is not Verdict.ACCEPTED:
        raise Stopping
    return ruling
