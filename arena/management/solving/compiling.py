"""The first run's compiling: showing that it goes on, and stopping in the middle of it.

The compiler cannot be interrupted. A thread that is in it cannot be cancelled, and the main thread
takes no signal while it is inside LLVM. So a thread of our own hears the signal, and ends the
process. numba writes each file of its cache under another name and then renames it, and takes a
missing file as not compiled yet, so the cache is sound whenever that happens.
"""

import os
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from threading import Thread
from types import FrameType
from typing import Any

from numba.core import event

from sitekit.interrupts import INTERRUPTED_STATUS

_TICK_SECONDS = 0.25
_STOPS = (signal.SIGINT, signal.SIGTERM)
# The watcher's socket carries signals' numbers, and these two orders, which no signal has.
_LEAVE, _CLOSE = 254, 255


@contextmanager
def watched_compiler(
    on_compiling: Callable[[int], None], last_words: Callable[[], None]
) -> Iterator[None]:
    """Ctrl+C and SIGTERM raise KeyboardInterrupt, unless that would wait for the compiler.

    Then `last_words` runs and the process ends. `on_compiling` is told, a few times a second, how
    many functions are done. Both are called from another thread.
    """
    inbox, outbox = socket.socketpair()
    with inbox, outbox, ExitStack() as undo:
        inbox.settimeout(_TICK_SECONDS)
        outbox.setblocking(False)
        watcher = _Watcher(inbox, outbox, on_compiling, last_words)
        undo.enter_context(event.install_listener("numba:compile", watcher.compiles))
        undo.enter_context(event.install_listener("numba:compiler_lock", watcher.locks))
        undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(outbox.fileno()))
        for stop in _STOPS:
            undo.callback(signal.signal, stop, signal.signal(stop, watcher.take_signal))
        watcher.start()
        undo.callback(watcher.close)
        yield


class _Tally(event.Listener):
    """Counts one kind of event. They nest, and come from any thread."""

    def __init__(self, on_start: Callable[[], None] = lambda: None) -> None:
        self.under_way: list[None] = []  # Threads can append and pop without a lock.
        self.done = 0
        self._on_start = on_start

    def on_start(self, event: Any) -> None:
        self.under_way.append(None)
        self._on_start()

    def on_end(self, event: Any) -> None:
        self.done += 1
        # Another thread may have begun before we listened.
        with suppress(IndexError):
            self.under_way.pop()


class _Watcher(Thread):
    def __init__(
        self,
        inbox: socket.socket,
        outbox: socket.socket,
        on_compiling: Callable[[int], None],
        last_words: Callable[[], None],
    ) -> None:
        super().__init__(daemon=True)
        self._inbox, self._outbox = inbox, outbox
        self._on_compiling, self._last_words = on_compiling, last_words
        self._interrupted = False
        self.compiles = _Tally()
        # The lock also covers reading the cache, where LLVM would swallow a KeyboardInterrupt.
        self.locks = _Tally(self._leave_if_interrupted)

    def take_signal(self, _number: int, _frame: FrameType | None) -> None:
        self._interrupted = True
        if not self.locks.under_way:
            raise KeyboardInterrupt
        self._leave_if_interrupted()

    def close(self) -> None:
        self._outbox.send(bytes([_CLOSE]))
        self.join()

    def run(self) -> None:
        while (heard := self._listen()) != _CLOSE:
            if heard == _LEAVE or (heard in _STOPS and self.locks.under_way):
                self._leave()
            if self.compiles.under_way:
                self._on_compiling(self.compiles.done)

    def _listen(self) -> int | None:
        try:
            return self._inbox.recv(1)[0]
        except TimeoutError:
            return None

    def _leave_if_interrupted(self) -> None:
        if self._interrupted:
            with suppress(BlockingIOError):  # The socket is full of this very order.
                self._outbox.send(bytes([_LEAVE]))

    def _leave(self) -> None:
        try:
            self._last_words()
            sys.stdout.flush()
            sys.stderr.flush()
        finally:
            os._exit(INTERRUPTED_STATUS)
