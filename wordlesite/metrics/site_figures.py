"""What is true of the whole site, read from its database and cache at each scrape.

All are gauges, since an exclusion or a deleted account can lower any count of rows.
"""

import logging
from collections.abc import Iterator, Mapping
from datetime import datetime

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db.models import Count, Min, Q, Sum
from prometheus_client.core import GaugeMetricFamily

from arena.models import Job, Status, Submission
from arena.queue import confinement
from arena.queue.figures import queue_figures
from games.models import Tally
from wordlesite import heartbeats
from wordlesite.health import PROBES, State

logger = logging.getLogger(__name__)

VERDICTS_KEY = "metrics:verdicts"
# Counting verdicts reads every submission.
VERDICTS_KEPT_SECONDS = 60

_SANDBOX_HEARTBEATS = {
    "working": confinement.WORKER_WITH_SANDBOX,
    "failing": confinement.WORKER_WITHOUT_SANDBOX,
    "off": confinement.WORKER_WITH_SANDBOX_OFF,
}


def site_figures(now: datetime) -> list[GaugeMetricFamily]:
    """While the database is down its figures are left out, since a zero would be believed."""
    try:
        stored = [_games(), *([*_queues(now), _verdicts(now)] if settings.ARENA else [])]
    except DatabaseError as error:
        logger.warning("The metrics lack the database's figures: %s", error)
        stored = []
    stores = {"database": bool(stored), "cache": PROBES["cache"]() is State.OK}
    return [
        _gauge("store_up", "1 if it answered during this scrape.", "store", stores),
        *stored,
        *_heartbeats(),
    ]


def _games() -> GaugeMetricFamily:
    totals = Tally.objects.aggregate(
        **{f"all_{column}": Sum(column, default=0) for column in Tally.COLUMNS}
    )
    by_score = {str(score): games for score, games in enumerate(totals.values(), start=1)}
    return _gauge("games_finished", "Counted daily games. A loss scores 7.", "score", by_score)


def _queues(now: datetime) -> Iterator[GaugeMetricFamily]:
    queued = Q(status=Status.QUEUED)
    found = {
        queue: model._default_manager.filter(status__in=[Status.QUEUED, Status.RUNNING]).aggregate(
            waiting=Count("pk", filter=queued),
            running=Count("pk", filter=~queued),
            oldest=Min("queued_at", filter=queued),
        )
        for queue, model in (("submissions", Submission), ("jobs", Job))
    }
    lengths = {queue: each["waiting"] for queue, each in found.items()}
    running = {queue: each["running"] for queue, each in found.items()}
    waits = {queue: _seconds_since(each["oldest"], now) for queue, each in found.items()}
    yield _gauge("queue_length", "How many wait for a worker.", "queue", lengths)
    yield _gauge("queue_running", "How many a worker holds.", "queue", running)
    yield _gauge("queue_oldest_wait_seconds", "The longest wait so far, or 0.", "queue", waits)


def _seconds_since(moment: datetime | None, now: datetime) -> float:
    # Another machine's clock may be ahead.
    return max((now - moment).total_seconds(), 0) if moment else 0


def _verdicts(now: datetime) -> GaugeMetricFamily:
    counts = cache.get_or_set(
        VERDICTS_KEY, lambda: queue_figures(now).verdicts, VERDICTS_KEPT_SECONDS
    )
    return _gauge("recent_verdicts", "Verdicts of the last 24 hours.", "verdict", counts or {})


def _heartbeats() -> Iterator[GaugeMetricFamily]:
    parts = {"scheduler": heartbeats.SCHEDULER}
    if settings.ARENA:
        parts["worker"] = heartbeats.WORKER
        meaning = "1 if a worker whose sandbox is in that state is heard."
        yield _gauge("sandbox_heard", meaning, "state", _heard(_SANDBOX_HEARTBEATS))
    yield _gauge("heartbeat_heard", "1 if any part of that kind is heard.", "part", _heard(parts))


def _heard(keys: Mapping[str, str]) -> dict[str, bool]:
    return {name: heartbeats.is_heard(key) for name, key in keys.items()}


def _gauge(name: str, meaning: str, label: str, values: Mapping[str, float]) -> GaugeMetricFamily:
    gauge = GaugeMetricFamily(f"wordlesite_{name}", meaning, labels=[label])
    for label_value, value in values.items():
        gauge.add_metric([label_value], value)
    return gauge
