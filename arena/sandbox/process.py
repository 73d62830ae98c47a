"""One child process, from its start to its certain end."""

import os
import signal
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import NoReturn, Self

from arena.sandbox.errors import Died, OutOfTime, SandboxError
from arena.sandbox.job import Allowance, Job
from arena.sandbox.launch import launch
from arena.sandbox.log import CappedLog
from arena.sandbox.pipes import Pipes
from arena.sandbox.usage import Usage

_CHECK_SECONDS = 0.1
_EXIT_POLL_SECONDS = 0.002
_NEARLY_FULL_BYTES = 2 * 1024**2
# The kernel sends the first at the soft limit, and the second at the hard one.
_CPU_LIMIT_SIGNALS = {signal.SIGXCPU, signal.SIGKILL}
# A confined process can send no signal, so these come from an operator or the kernel.
_OUTSIDE_SIGNALS = {signal.SIGHUP, signal.SIGINT, signal.SIGKILL, signal.SIGTERM}


class Process:
    """A job's process, alive inside a `with` block. `usage` and `log` outlast it.

    `on_wait` is called several times a second while a message is awaited. Unless `confined`,
    the process is held to its allowance and nothing more.
    """

    def __init__(
        self,
        job: Job,
        allowance: Allowance,
        *,
        confined: bool = True,
        on_wait: Callable[[], None] = lambda: None,
    ) -> None:
        self._job = job
        self._allowance = allowance
        self._confined = confined
        self._on_wait = on_wait
        self._log = CappedLog(allowance.log_bytes)
        self.usage = Usage()

    def __enter__(self) -> Self:
        started = time.monotonic()
        self._deadline = started + self._allowance.wall_seconds
        self._next_check = started + _CHECK_SECONDS
        with ExitStack() as cleanup:
            self._pipes = Pipes(self._log)
            cleanup.callback(self._pipes.close)
            try:
                self._child, orders = launch(
                    self._job, self._allowance, self._pipes.child_ends, confined=self._confined
                )
                cleanup.callback(self._stop)
            finally:
                self._pipes.close_child_ends()
            self._await_ready(orders)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *exception: object) -> None:
        self._cleanup.close()

    @property
    def log(self) -> bytes:
        return bytes(self._log)

    def has_filled_its_memory(self) -> bool:
        if self._child.returncode is None:
            self.usage.sample(self._child.pid)
        return self.usage.peak_mapped_bytes > self._allowance.memory_bytes - _NEARLY_FULL_BYTES

    def send(self, message: bytes) -> None:
        self._pipes.send(message)

    def receive(self) -> bytes:
        """The child's next message. Raises OutOfTime, Died or SandboxError if none can come."""
        while (message := self._pipes.take_message()) is None:
            if self._pipes.hung_up:
                self.usage.sample(self._child.pid)
                if self._reap(os.WNOHANG):
                    self._blame()
            self._pipes.pump(_EXIT_POLL_SECONDS if self._pipes.hung_up else _CHECK_SECONDS)
            if time.monotonic() >= self._next_check:
                self._check_limits()
                self._on_wait()
        return message

    def _await_ready(self, orders: bytes) -> None:
        self.send(orders)
        try:
            self.receive()
        except Died as death:
            last_line = self.log.decode(errors="replace").strip().rpartition("\n")[2]
            raise SandboxError(f"its launcher {death} ({last_line})") from death
        self.usage.sample(self._child.pid)

    def _check_limits(self) -> None:
        now = time.monotonic()
        self._next_check = now + _CHECK_SECONDS
        self.usage.sample(self._child.pid)
        if self.usage.cpu_seconds > self._allowance.cpu_seconds:
            raise self._out_of_cpu_time()
        if now > self._deadline:
            raise OutOfTime(f"ran for more than {self._allowance.wall_seconds:g} s by the clock")

    def _out_of_cpu_time(self) -> OutOfTime:
        return OutOfTime(f"used more than {self._allowance.cpu_seconds:g} s of CPU time")

    def _blame(self) -> NoReturn:
        self._pipes.drain_log()
        status = self._child.returncode
        lowered = self.usage.cpu_limit_seconds <= self._allowance.cpu_seconds
        if lowered and -status in _CPU_LIMIT_SIGNALS:
            raise OutOfTime("passed the limit on CPU time that it set itself")
        if self.usage.cpu_seconds > self._allowance.cpu_seconds or status == -signal.SIGXCPU:
            raise self._out_of_cpu_time()
        if status >= 0:
            raise Died(f"exited with status {status}")
        ending = f"was ended by signal {-status} ({signal.strsignal(-status)})"
        if -status in _OUTSIDE_SIGNALS:
            raise SandboxError(f"the process {ending} from outside")
        raise Died(ending)

    def _reap(self, options: int) -> bool:
        # Popen.wait would discard the figures that wait4 returns.
        pid, status, figures = os.wait4(self._child.pid, options)
        if pid:
            self._child.returncode = os.waitstatus_to_exitcode(status)
            self.usage.settle(figures)
        return bool(pid)

    def _stop(self) -> None:
        running = self._child.returncode is None
        if running:
            self.usage.sample(self._child.pid)
        # The whole group, since an unconfined process may have started others.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        if running:
            self._reap(0)
        self._pipes.drain_log()
