"""A program in its process, as the judge sees it: questions go in, and guesses come out."""

import marshal
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from arena.judge import harness, wording
from arena.judge.jobs import job_for
from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.sandbox import Allowance, Died, Job, OutOfTime, Process
from solver.feedback import History
from solver.rules import Rules
from solver.trees import Tree
from solver.wordlist import ORIGINAL
from solver.words import Rulebook

# Native code that runs out of memory raises no MemoryError. These are its last words.
_NATIVE_MEMORY_FAILURES = ("Memory allocation still failed", "failed to map segment")
_LAST_WORDS_CHARACTERS = 500


class Bot:
    def __init__(
        self,
        source: bytes,
        rulebook: Rules | Rulebook,
        limits: Limits,
        progress: Progress,
        *,
        confined: bool,
        clock_shift_seconds: int,
    ) -> None:
        rules = rulebook if isinstance(rulebook, Rules) else Rules(ORIGINAL, rulebook)
        self._words = rules.words
        self._memory_bytes = limits.memory_bytes
        self._job = partial(job_for, source, rules, clock_shift_seconds)
        allowance = Allowance(
            limits.cpu_seconds, limits.wall_seconds, limits.memory_bytes, limits.max_log_bytes
        )
        self._process_for = partial(
            Process, allowance=allowance, confined=confined, on_wait=progress.report
        )
        self._process = self._process_for(Job(Path()))  # Never started: it has used nothing.
        self._history: History | None = None  # None until the program has loaded.

    @contextmanager
    def running(self) -> Iterator[None]:
        """Load the program, and kill it on the way out. Its failures are raised as Rejection."""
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

    def ask(self, history: History, candidates: Sequence[str]) -> str:
        self._history = history
        self._process.send(marshal.dumps((list(history), list(candidates))))
        return self._words.spell(self._receive())

    def ruling(
        self, verdict: Verdict, message: str, tree: Tree | None = None, notes: tuple[str, ...] = ()
    ) -> Ruling:
        usage = self._process.usage
        return Ruling(
            verdict, message, tree, self._log(), notes, usage.cpu_seconds, usage.peak_memory_bytes
        )

    def _receive(self) -> str:
        # The program shares a process with the harness and can forge any of this. So no
        # reply is more than text, and none can put the blame on the judge.
        tag, _, text = self._process.receive().decode(errors="replace").partition(" ")
        match tag:
            case harness.OK:
                return text
            case harness.INVALID:
                raise Rejection(Verdict.INVALID_FILE, text)
            case harness.NOT_A_WORD:
                message = f"Illegal guess {self._moment()}: the program returned {text}."
                raise Rejection(Verdict.ILLEGAL_GUESS, message)
            case harness.OUT_OF_MEMORY:
                raise self._out_of_memory()
        raise self._crash(f"The program crashed {self._moment()}.\n\n{text}", last_words=text)

    def _crash(self, message: str, last_words: str) -> Rejection:
        said = any(sign in last_words[-_LAST_WORDS_CHARACTERS:] for sign in _NATIVE_MEMORY_FAILURES)
        # With no room for another frame, Python raises SystemError rather than MemoryError.
        if said or self._process.has_filled_its_memory():
            return self._out_of_memory()
        return Rejection(Verdict.CRASHED, message)

    def _out_of_memory(self) -> Rejection:
        limit = wording.size(self._memory_bytes)
        message = f"The program needed more than {limit} of memory {self._moment()}."
        return Rejection(Verdict.MEMORY_LIMIT, message)

    def _moment(self) -> str:
        if self._history is None:
            return "while loading"
        return wording.position(self._history, self._words)

    def _log(self) -> str:
        return self._process.log.decode(errors="replace")
