"""Requests and their times, summed over the processes of one web part."""

import logging
import os
import threading
import time
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from django.conf import settings

from wordlesite.metrics import folder

if TYPE_CHECKING:
    from prometheus_client import Metric

logger = logging.getLogger(__name__)

BUCKET_SECONDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)
SECONDS_BETWEEN_TRIES = 60


class Traffic:
    def __init__(self, files: Path) -> None:
        # Imported only now: a site with no token never loads it.
        from prometheus_client import Counter, Histogram, values

        # It chooses between memory and files as it is imported, which may have been too early.
        values.ValueClass = values.get_value_class()  # type: ignore[no-untyped-call]
        self._files = files
        requests = Counter(
            "wordlesite_requests",
            "Requests that this web part has answered.",
            ["route", "method", "status"],
            registry=None,
        )
        seconds = Histogram(
            "wordlesite_request_duration_seconds",
            "Time from a request's arrival until its reply is ready.",
            ["route"],
            registry=None,
            buckets=BUCKET_SECONDS,
        )
        # The library checks the labels at each call, which costs more than the counting.
        self._requests, self._seconds = cache(requests.labels), cache(seconds.labels)
        self._process_with_room = 0
        self._next_try = 0.0
        self._reserving = threading.Lock()

    def count(self, route: str, method: str, status: int, seconds: float) -> None:
        if self._process_with_room == os.getpid() or self._find_room():
            self._requests(route, method, status).inc()
            self._seconds(route).observe(seconds)

    def collect(self) -> "list[Metric]":
        from prometheus_client.multiprocess import MultiProcessCollector

        return list(MultiProcessCollector(None, self._files).collect())  # type: ignore[no-untyped-call]

    def _find_room(self) -> bool:
        with self._reserving:
            if time.monotonic() < self._next_try:
                return False
            try:
                folder.reserve_room(self._files)
            except OSError as error:
                logger.warning("This process's requests are not counted for now: %s", error)
                self._next_try = time.monotonic() + SECONDS_BETWEEN_TRIES
                return False
            self._process_with_room = os.getpid()
            return True


@cache
def traffic() -> Traffic | None:
    """First called as the middleware loads, which `serve` does before it forks."""
    try:
        return Traffic(folder.choose(settings.DATA_DIR / "metrics"))
    except OSError as error:
        logger.warning("Requests are not counted until the next start: %s", error)
        return None
