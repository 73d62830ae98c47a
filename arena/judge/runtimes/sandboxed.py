"""What the runtimes in the sandbox share: the process, and the verdicts on its end."""

from abc import abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from pathlib import Path

from arena.judge import wording
from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.runtimes.players import Player
from arena.sandbox import Died, Job, OutOfTime, Process
from solver.rules import Rules
from solver.trees import Tree

# Native code that runs out of memory raises no MemoryError. These are its last words.
_NATIVE_MEMORY_FAILURES = (
    *("Memory allocation still failed", "failed to map segment"),  # numpy
    *("memory allocation of", "runtime: out of memory", "std::bad_alloc"),  # Rust, Go and C++
)
_LAST_WORDS_CHARACTERS = 500


class SandboxedPlayer(Player):
    def __init__(self, rules: Rules, limits: Limits, progress: Progress, *, confined: bool) -> None:
        super().__init__(rules, limits)
        self._process_for = partial(
            Process, allowance=self._allowance, confined=confined, on_wait=progress.report
        )
        self._process = self._process_for(Job(Path()))  # Never started: it has used nothing.

    @abstractmethod
    def _job(self) -> AbstractContextManager[Job]: ...

    @abstractmethod
    def _understand(self, tag: str, text: str) -> str:
        """The text of a reply, or the Rejection that its tag stands for."""

    @contextmanager
    def running(self) -> Iterator[None]:
        try:
            with self._job() as job:
                self._process = self._process_for(job)
                with self._process:
                    self._receive()
                    yield
        except OutOfTime as ending:
            message = f"The program {ending}, and was stopped {self._moment()}."
            raise Rejection(Verdict.TIME_LIMIT, message) from ending
        except Died as ending:
            message = f"The program {ending} {self._moment()}."
            raise self._crash(message, last_words=self._log()) from ending

    def ruling(
        self, verdict: Verdict, message: str, tree: Tree | None = None, notes: tuple[str, ...] = ()
    ) -> Ruling:
        usage = self._process.usage
        return Ruling(
            verdict, message, tree, self._log(), notes, usage.cpu_seconds, usage.peak_memory_bytes
        )

    def _receive(self) -> str:
        tag, _, text = self._process.receive().decode(errors="replace").partition(" ")
        return self._understand(tag, text)

    def _crash(self, message: str, last_words: str) -> Rejection:
        said = any(sign in last_words[-_LAST_WORDS_CHARACTERS:] for sign in _NATIVE_MEMORY_FAILURES)
        if said or self._has_filled_its_memory() or self._died_of_recursion(last_words):
            return self._out_of_memory()
        return Rejection(Verdict.CRASHED, message)

    def _has_filled_its_memory(self) -> bool:
        # With no room for another frame, Python raises SystemError rather than MemoryError.
        return self._process.has_filled_its_memory()

    def _died_of_recursion(self, last_words: str) -> bool:
        """Python may also crash for want of a frame, too suddenly for a sample to see it full."""
        is_deep = last_words.endswith("\n  ...\n")  # How a crash's report cuts a long stack short.
        return is_deep and 2 * self._process.usage.touched_bytes > self._allowance.memory_bytes

    def _out_of_memory(self) -> Rejection:
        limit = wording.size(self._allowance.memory_bytes)
        message = f"The program needed more than {limit} of memory {self._moment()}."
        return Rejection(Verdict.MEMORY_LIMIT, message)

    def _log(self) -> str:
        return self._process.log.decode(errors="replace")
