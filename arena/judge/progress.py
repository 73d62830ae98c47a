"""Tells the caller how far the judging is, often enough to serve as a heartbeat."""

import time
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

_REPORT_SECONDS = 0.1

Item = TypeVar("Item")


class Progress:
    def __init__(self, on_progress: Callable[[int], object] | None) -> None:
        self._on_progress = on_progress
        self._next_report = 0.0
        self.answers_done = 0

    def report(self) -> None:
        self._next_report = time.monotonic() + _REPORT_SECONDS
        if self._on_progress:
            self._on_progress(self.answers_done)

    def beat(self) -> None:
        """Report, unless that was done a moment ago."""
        if time.monotonic() >= self._next_report:
            self.report()

    def beating(self, items: Iterable[Item]) -> Iterator[Item]:
        for item in items:
            self.beat()
            yield item
