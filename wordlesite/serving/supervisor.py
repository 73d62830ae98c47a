"""Keeps child processes running until told to stop. Knows nothing of what they do."""

import logging
import os
import signal
import subprocess
import time
from collections.abc import Sequence
from contextlib import suppress
from types import FrameType
from typing import Self

from wordlesite.serving.lifeline import GRACE_SECONDS

logger = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
POLL_SECONDS = 0.05
# A child that cannot start is tried at this pace, not in a tight loop.
SECONDS_BETWEEN_STARTS = 5


class Child:
    def __init__(self, name: str, command: Sequence[str]) -> None:
        self.name = name
        self._command = command
        self._process: subprocess.Popen[bytes] | None = None
        self._next_start = 0.0

    def keep_running(self) -> None:
        if self._process and (status := self._process.poll()) is not None:
            logger.error("The %s part ended with status %s; starting it again.", self.name, status)
            self.finish(time.monotonic())
        if not self._process and time.monotonic() >= self._next_start:
            self._next_start = time.monotonic() + SECONDS_BETWEEN_STARTS
            self._process = subprocess.Popen(
                self._command, stdin=subprocess.PIPE, start_new_session=True
            )

    def ask_to_stop(self) -> None:
        if self._process:
            self._process.terminate()

    def finish(self, deadline: float) -> None:
        """Wait until the deadline, then kill the child and whatever it has left behind."""
        if not self._process:
            return
        with self._process as process:
            with suppress(subprocess.TimeoutExpired):
                process.wait(deadline - time.monotonic())
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        self._process = None


class Supervisor:
    def __init__(self, children: Sequence[Child]) -> None:
        self._children = children
        self._stopping = False

    def __enter__(self) -> Self:
        for number in STOP_SIGNALS:
            # Under `nohup`, SIGHUP is ignored, and it must stay so.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, self._stop)
        return self

    def __exit__(self, *_: object) -> None:
        for child in self._children:
            child.ask_to_stop()
        deadline = time.monotonic() + GRACE_SECONDS
        for child in self._children:
            child.finish(deadline)

    def tend(self) -> bool:
        """Start whichever child is missing, and pause. False once a stop has been asked for."""
        for child in self._children:
            child.keep_running()
        time.sleep(POLL_SECONDS)
        return not self._stopping

    def _stop(self, _number: int, _frame: FrameType | None) -> None:
        self._stopping = True
