"""The worker part: one Celery worker that judges one submission at a time."""

import logging
import threading
import time

from celery import signals
from celery.exceptions import WorkerTerminate
from celery.worker import state
from django.conf import settings
from django.db import close_old_connections

from arena.judge import self_test
from wordlesite import heartbeats
from wordlesite.celery import app

logger = logging.getLogger(__name__)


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
    fault = self_test() if settings.ARENA_SANDBOX else None
    if fault:
        logger.warning("%s Uploaded programs are refused.", fault)
    threading.Thread(target=_keep_beating, args=[fault], name="heartbeat", daemon=True).start()


def _leave_if_idle(**_: object) -> None:
    """Celery would finish polling first. A running task hears this signal too, and ends itself."""
    if not state.active_requests:
        raise WorkerTerminate(0)


def _keep_beating(sandbox_fault: str | None) -> None:
    # A thread, because a solo worker hears no ping while it judges.
    while True:
        heartbeats.beat(heartbeats.WORKER)
        if sandbox_fault:
            heartbeats.beat(heartbeats.WORKER_WITHOUT_SANDBOX)
        time.sleep(heartbeats.INTERVAL_SECONDS)
