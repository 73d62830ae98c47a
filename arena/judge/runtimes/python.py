"""A Python program, whose `guess` the harness calls."""

import marshal
from collections.abc import Sequence
from contextlib import AbstractContextManager

from arena.judge import harness
from arena.judge.jobs import job_for
from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Verdict
from arena.judge.runtimes.python_failures import rejection_for
from arena.judge.runtimes.sandboxed import SandboxedPlayer
from arena.sandbox import Job
from solver.feedback import History
from solver.rules import Rules
from solver.wordlist import ORIGINAL
from solver.words import Rulebook


class Bot(SandboxedPlayer):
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
        super().__init__(rules, limits, progress, confined=confined)
        self._source, self._clock_shift_seconds = source, clock_shift_seconds

    def _job(self) -> AbstractContextManager[Job]:
        return job_for(self._source, self._rules, self._clock_shift_seconds)

    def _reply_to(self, history: History, candidates: Sequence[str]) -> str:
        self._process.send(marshal.dumps((list(history), list(candidates))))
        return self._receive()

    def _understand(self, tag: str, text: str) -> str:
        # The program shares a process with the harness and can forge any of this. So no
        # reply is more than text, and none can put the blame on the judge.
        if tag == harness.OK:
            return text
        if tag == harness.OUT_OF_MEMORY:
            raise self._out_of_memory()
        rejection = rejection_for(tag, text, self._moment())
        if rejection.verdict is Verdict.CRASHED:
            raise self._crash(rejection.message, last_words=text)
        raise rejection
