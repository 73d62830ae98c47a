"""The worker part: one Celery worker that judges one submission at a time."""

import logging
import threading
import time

from celery import signals
from celery.exceptions import WorkerTerminate
from celery.worker import state
from django.db import close_old_connections

from arena.queue import confinement
from wordlesite import heartbeats
from wordlesite.celery import app

logger = logging.getLogger(__name__)

RETEST_SECONDS = 10


def run() -> None:
    signals.setup_logging.connect(_keep_djangos_logging)
    signals.worker_ready.connect(_on_ready)
    signals.task_prerun.connect(_drop_broken_connections)
    signals.worker_shutting_down.connect(_leave_if_idle)
    app.Worker(quiet=True, without_gossip=True, without_mingle=True, without_heartbeat=True).start()


def _keep_djangos_logging(**_: object) -> None:
    """Celery leaves logging alone when this signal has a receiver."""


def _drop_broken_connections(**_: object) -> None:
    close_old_connections()


def _on_ready(**_: object) -> None:
    # In a thread, because Celery's solo worker answers no ping while it judges.
    threading.Thread(target=_keep_beating, name="heartbeat", daemon=True).start()


def _leave_if_idle(**_: object) -> None:
    """Stops an idle worker at once, where Celery would finish polling first.

    A running task gets the same signal, and ends itself.
    """
    if not state.active_requests:
        raise WorkerTerminate(0)


def _keep_beating() -> None:
    fault, next_test = None, 0.0
    while True:
        try:
            # A passed self-test is cached, so only a failed one is really run again, and only at
            # intervals.
            if not fault or time.monotonic() >= next_test:
                fault = _test_the_sandbox(fault)
                next_test = time.monotonic() + RETEST_SECONDS
            confinement.report(fault)
            heartbeats.beat(heartbeats.WORKER)
        except Exception:
            logger.exception("The heartbeat failed; it will be tried again.")
        time.sleep(heartbeats.INTERVAL_SECONDS)


def _test_the_sandbox(known_fault: str | None) -> str | None:
    fault = confinement.sandbox_fault()
    if fault and fault != known_fault:
        logger.warning("%s This worker leaves uploaded programs to others.", fault)
    return fault
