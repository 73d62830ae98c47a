"""Threads that compute for a search, while the calling thread takes signals and keeps time."""

import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from math import inf
from queue import Empty, SimpleQueue
from typing import Self, TypeVar

import numpy as np

Item = TypeVar("Item")
Result = TypeVar("Result")

# On Windows, Ctrl+C cannot end a wait that has no timeout.
_SECONDS_BETWEEN_LOOKS = 0.05


class OutOfTime(Exception):
    pass


class Workers:
    """`deadline` is by `time.monotonic`. Leaving the block stops all work that is under way."""

    def __init__(self, threads: int, deadline: float = inf) -> None:
        self._pool, self._deadline = ThreadPoolExecutor(threads), deadline
        self.stop = np.zeros(1, np.bool_)  # Compiled code looks at this as it goes.

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop[0] = True
        self._pool.shutdown(cancel_futures=True)

    def check_time(self) -> None:
        if time.monotonic() >= self._deadline:
            raise OutOfTime

    def do(self, work: Callable[[], Result]) -> Result:
        [(_, result)] = self.each(lambda _: work(), [None])
        return result

    def each(
        self, work: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[tuple[Item, Result]]:
        """Begins the items in their order, and yields each with its result once it is done."""
        self.check_time()
        listed = list(items)
        done: SimpleQueue[Future[Result]] = SimpleQueue()
        item_of: dict[Future[Result], Item] = {}

        def hand_out() -> None:
            for item in listed:
                item_of[future := self._pool.submit(work, item)] = item
                future.add_done_callback(done.put)

        # A Ctrl+C that lands inside `submit` can break the pool's lock. Only this thread takes
        # signals, so it leaves those thousands of calls to another.
        handing_out = self._pool.submit(hand_out)
        waiting = len(listed)
        while waiting:
            try:
                future = done.get(timeout=_SECONDS_BETWEEN_LOOKS)
            except Empty:
                if handing_out.done():
                    handing_out.result()  # If it failed, the rest would never come.
            else:
                waiting -= 1
                yield item_of.pop(future), future.result()
            if waiting:
                self.check_time()
