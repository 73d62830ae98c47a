"""A local command that speaks the line protocol. It is not confined in any way."""

import os
import select
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from subprocess import PIPE, Popen, TimeoutExpired
from typing import NoReturn

from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.runtimes import process_tree, protocol
from arena.judge.runtimes.players import Player
from arena.sandbox.log import CappedLog
from solver.feedback import History
from solver.rules import Rules, quoted
from solver.trees import Tree

# With no CPU used for this long, it is waiting for us while we wait for it.
IDLE_SECONDS = 5
_CHECK_SECONDS = 0.25
_CHUNK_BYTES = 64 * 1024
_MAX_LINE_BYTES = 1000
_BAD_PLAY = (Verdict.ILLEGAL_GUESS, Verdict.TOO_MANY_GUESSES, Verdict.NOT_DETERMINISTIC)


class CommandPlayer(Player):
    def __init__(
        self, command: Sequence[str], rules: Rules, limits: Limits, progress: Progress
    ) -> None:
        super().__init__(rules, limits)
        self._command, self._progress = command, progress
        self._log = CappedLog(limits.max_log_bytes)
        self._unsent, self._printed = bytearray(protocol.opening(rules)), b""
        self._cpu_seconds = 0.0

    @contextmanager
    def running(self) -> Iterator[None]:
        with self._start() as self._process:
            assert self._process.stdin and self._process.stdout and self._process.stderr  # noqa: PT018
            pipes = self._process.stdin, self._process.stdout, self._process.stderr
            self._input, self._output, self._errors = (pipe.fileno() for pipe in pipes)
            self._open = [self._output, self._errors]
            for pipe in pipes:
                os.set_blocking(pipe.fileno(), False)
            self._started = self._last_check = self._last_active = time.monotonic()
            try:
                yield
            except Rejection as rejection:
                raise self._with_any_surplus(rejection) from None
            finally:
                self._cpu_seconds = (
                    process_tree.cpu_seconds_of(self._process.pid) or self._cpu_seconds
                )
                process_tree.kill_all_of(self._process.pid)
                with suppress(BlockingIOError):
                    self._log.add(os.read(self._errors, _CHUNK_BYTES))

    def ruling(
        self, verdict: Verdict, message: str, tree: Tree | None = None, notes: tuple[str, ...] = ()
    ) -> Ruling:
        log = bytes(self._log).decode(errors="replace")
        return Ruling(verdict, message, tree, log, notes, self._cpu_seconds)

    def _start(self) -> Popen[bytes]:
        try:
            # In a session of its own, so that Ctrl+C reaches the judge alone.
            return Popen(
                self._command, 0, stdin=PIPE, stdout=PIPE, stderr=PIPE, start_new_session=True
            )
        except OSError as error:
            name = self._command[0]
            cause = f"could not be run: {error.strerror}"
            if isinstance(error, FileNotFoundError):
                is_here = "/" not in name and os.access(name, os.F_OK)
                cause = f"was not found. Try ./{name}" if is_here else "was not found"
            raise Rejection(Verdict.INVALID_FILE, f"The command {quoted(name)} {cause}.") from None

    def _with_any_surplus(self, rejection: Rejection) -> Rejection:
        """Adds advice on debug output if the command printed more lines than it was asked for.

        A debug line as long as a word looks like a guess, and only the extra line after it shows
        the mistake.
        """
        if rejection.verdict not in _BAD_PLAY or protocol.DEBUG_ADVICE in rejection.message:
            return rejection
        if not self._printed.strip() and select.select([self._output], [], [], _CHECK_SECONDS)[0]:
            self._printed = os.read(self._output, _CHUNK_BYTES)
        if not self._printed.strip():
            return rejection
        surplus = f"It printed more lines than it was asked for. {protocol.DEBUG_ADVICE}"
        return Rejection(rejection.verdict, f"{rejection.message}\n\n{surplus}")

    def _reply_to(self, history: History, candidates: Sequence[str]) -> str:
        self._unsent += protocol.question(history, candidates)
        self._last_active = time.monotonic()
        while True:
            line, newline, rest = self._printed.lstrip().partition(b"\n")
            if newline or len(line) > _MAX_LINE_BYTES:
                self._printed = rest
                return protocol.guess_in(line.decode(errors="replace"), self._rules, self._moment())
            self._printed = line
            if self._output not in self._open:
                self._report_exit()
            self._pump()
            if time.monotonic() - self._last_check > _CHECK_SECONDS:
                self._check_limits()

    def _pump(self) -> None:
        writing = [self._input] if self._unsent else []
        readable, writable, _ = select.select(self._open, writing, [], _CHECK_SECONDS)
        if writable:
            try:
                del self._unsent[: os.write(self._input, self._unsent[:_CHUNK_BYTES])]
            except BrokenPipeError:
                self._unsent.clear()  # Its exit will tell why.
        for descriptor in readable:
            if not (chunk := os.read(descriptor, _CHUNK_BYTES)):
                self._open.remove(descriptor)
            elif descriptor == self._output:
                self._printed += chunk
            else:
                self._log.add(chunk)

    def _check_limits(self) -> None:
        self._progress.report()
        self._last_check = now = time.monotonic()
        used, allowance = process_tree.cpu_seconds_of(self._process.pid), self._allowance
        if used != self._cpu_seconds:
            self._last_active, self._cpu_seconds = now, used or 0
        if self._cpu_seconds > allowance.cpu_seconds:
            self._stop_for(f"used more than {allowance.cpu_seconds:g} s of CPU time")
        if now - self._last_active > IDLE_SECONDS:
            self._stop_for(f"did nothing for {IDLE_SECONDS} s", protocol.FLUSH_ADVICE)
        if now - self._started > allowance.wall_seconds:
            advice = protocol.FLUSH_ADVICE if not self._history else ""
            self._stop_for(f"ran for more than {allowance.wall_seconds:g} s by the clock", advice)

    def _stop_for(self, cause: str, advice: str = "") -> NoReturn:
        message = f"The program {cause}, and was stopped {self._moment()}. {advice}"
        raise Rejection(Verdict.TIME_LIMIT, message.rstrip())

    def _report_exit(self) -> NoReturn:
        try:
            status = self._process.wait(1)
        except TimeoutExpired:
            ending = "closed its standard output"
        else:
            by_signal = (
                status < 0 and f"was ended by signal {-status} ({signal.strsignal(-status)})"
            )
            ending = by_signal or f"exited with status {status}"
        raise Rejection(Verdict.CRASHED, protocol.early_exit(ending, self._moment()))
