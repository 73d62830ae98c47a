"""One turn of a worker: claim a submission, judge it under a live lease, store the verdict."""

import logging
import time
from threading import Event

from django.db import Error as DatabaseFault
from django.db import close_old_connections
from django.utils import timezone

from arena import confinement, leases, queue
from arena.judge import Kind, Ruling, Verdict, judge
from arena.limits import configured_limits
from solver.words import Rulebook

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 0.5


class LeaseLost(Exception):
    """The submission was withdrawn, deleted or handed to another worker."""


class Stopping(Exception):
    """The worker has been told to stop."""


class Heartbeat:
    """Renews the lease and reports progress as the judge goes."""

    def __init__(self, lease: leases.Lease, stop: Event) -> None:
        self._lease = lease
        self._stop = stop
        self._last_beat = time.monotonic()

    def __call__(self, answers_done: int) -> None:
        if self._stop.is_set():
            raise Stopping
        if time.monotonic() - self._last_beat < HEARTBEAT_SECONDS:
            return
        self._last_beat = time.monotonic()
        try:
            if not leases.renew(self._lease, answers_done, timezone.now()):
                raise LeaseLost
        except DatabaseFault as error:
            # The lease outlasts a restart of the database, so the run may as well.
            logger.warning("A lease could not be renewed: %s", error)
            close_old_connections()


def judge_next(stop: Event) -> bool:
    """False if nothing was ready to be judged."""
    if stop.is_set():
        return False
    confined = confinement.sandbox_is_in_use()
    among = queue.EVERYTHING if confined else confinement.work_without_a_sandbox()
    lease = queue.claim_next(timezone.now(), among)
    if lease is None:
        return False
    try:
        _settle(lease, _ruling_on(lease, stop, confined=confined), confined=confined)
    except Stopping:
        leases.hand_back(lease)
    except LeaseLost:
        logger.info("Submission %s is no longer this worker's.", lease.submission_id)
    except (SystemExit, KeyboardInterrupt):  # A second Ctrl+C does not wait for the heartbeat.
        leases.hand_back(lease)
        raise
    except Exception:
        logger.exception("Judging submission %s failed.", lease.submission_id)
        failure = Ruling(Verdict.JUDGE_ERROR, "The judge failed. The worker's log has the cause.")
        _settle(lease, failure, confined=confined)
    # Messages that came while this author's turn was taken have been spent for nothing.
    queue.wake_a_worker_if_needed()
    return True


def _settle(lease: leases.Lease, ruling: Ruling, *, confined: bool) -> None:
    # A sandbox that broke after its self-test would spend every try at once.
    if confined and ruling.verdict is Verdict.JUDGE_ERROR and confinement.sandbox_has_broken():
        leases.hand_back(lease)
    else:
        leases.record_verdict(lease, ruling, timezone.now())


def _ruling_on(lease: leases.Lease, stop: Event, *, confined: bool) -> Ruling:
    submission = lease.held.select_related("author", "source").first()
    if submission is None:
        raise LeaseLost
    # The upload was checked too, but by another machine and under that day's settings.
    trusted = submission.author is None or submission.author.is_staff
    if submission.is_program and not (confined or trusted):
        return Ruling(Verdict.JUDGE_ERROR, confinement.STAFF_ONLY)
    ruling = judge(
        bytes(submission.source.content),
        Rulebook(submission.rulebook),
        kind=Kind(submission.kind),
        limits=configured_limits(),
        confined=confined,
        on_progress=Heartbeat(lease, stop),
    )
    # A service manager signals the program along with its worker, which would read as a crash.
    if stop.is_set() and ruling.verdict is not Verdict.ACCEPTED:
        raise Stopping
    return ruling
