"""Runs a job's work in a process of its own, so that its memory goes back to the system."""

import json
import mmap
import os
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Any

from arena.queue.jobs.memory import OUT_OF_MEMORY_STATUS

_POLL_SECONDS = 0.2
# A child that hangs uses no CPU, so it also has a wall-clock limit, generous enough for a busy
# machine.
_WALL_SECONDS_PER_CPU_SECOND, _WALL_GRACE_SECONDS = 10, 60


class ChildFailed(Exception):
    """Its traceback, if it left one, is in the worker's log."""


@dataclass(frozen=True)
class Result:
    answer: Any  # None if it gave none.
    finished: bool
    cpu_seconds: float
    ran_out_of_memory: bool = False


class Child:
    def __init__(self, process: subprocess.Popen[bytes], answers: IO[bytes], limit: int) -> None:
        self._process, self._answers = process, answers
        # The wall-clock time that is left. Only time in `wait` uses it up, so a pause does not.
        self._patience_seconds: float = limit * _WALL_SECONDS_PER_CPU_SECOND + _WALL_GRACE_SECONDS

    def wait(self, seconds: float = _POLL_SECONDS) -> Result | None:
        """For a moment only. None while it is still at work."""
        time.sleep(seconds)
        ended, status, usage = os.wait4(self._process.pid, os.WNOHANG)
        if not ended:
            self._patience_seconds -= seconds
            if self._patience_seconds < 0:
                raise ChildFailed("Its process hung.")
            return None
        code = self._process.returncode = os.waitstatus_to_exitcode(status)
        if code not in (0, -signal.SIGXCPU, OUT_OF_MEMORY_STATUS):
            how = f"was killed by signal {-code}" if code < 0 else f"exited with status {code}"
            raise ChildFailed(f"Its process {how}.")
        cpu_seconds = usage.ru_utime + usage.ru_stime
        return Result(self.last_answer(), code == 0, cpu_seconds, code == OUT_OF_MEMORY_STATUS)

    @contextmanager
    def paused(self) -> Iterator[None]:
        # Not `send_signal`, which would collect a child that has just ended before `wait` does.
        os.kill(self._process.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self._process.pid, signal.SIGCONT)

    def last_answer(self) -> Any:
        """None if it has given none. The child may be in the middle of a line."""
        file = self._answers.fileno()
        if not os.fstat(file).st_size:
            return None
        # Mapped, since a read would move the position at which the child writes.
        with mmap.mmap(file, 0, access=mmap.ACCESS_READ) as lines:
            if (end := lines.rfind(b"\n")) < 0:
                return None
            return json.loads(lines[lines.rfind(b"\n", 0, end) + 1 : end])


@contextmanager
def working_on(
    work: str, question: Any, cpu_seconds: int, memory_bytes: int | None = None
) -> Iterator[Child]:
    """The child is gone when the block ends. Its files have no names, so nothing is left behind."""
    numbers = [cpu_seconds, os.getpid(), memory_bytes or 0]
    with TemporaryFile() as asked, TemporaryFile() as answers:
        asked.write(json.dumps(question).encode())
        asked.seek(0)
        with subprocess.Popen(
            [sys.executable, "-m", "arena.queue.jobs", work, *map(str, numbers)],
            stdin=asked,
            stdout=answers,
            cwd=Path(__file__).parents[3],
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,  # Ctrl+C is for the worker, which hands the job back.
        ) as process:
            try:
                yield Child(process, answers, cpu_seconds)
            finally:
                process.kill()
