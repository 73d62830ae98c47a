"""A running program, as the judge sees it: questions go in, and guesses come out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import AbstractContextManager

from arena.judge import wording
from arena.judge.rulings import Limits, Ruling, Verdict
from arena.sandbox.job import Allowance
from solver.feedback import History
from solver.rules import Rules
from solver.trees import Tree


class Player(ABC):
    def __init__(self, rules: Rules, limits: Limits) -> None:
        self._rules = rules
        self._allowance = Allowance(
            limits.cpu_seconds, limits.wall_seconds, limits.memory_bytes, limits.max_log_bytes
        )
        self._history: History | None = None  # None until the first question.

    @abstractmethod
    def running(self) -> AbstractContextManager[None]:
        """Start the program, and kill it on the way out. Its failures are raised as Rejection."""

    def ask(self, history: History, candidates: Sequence[str]) -> str:
        self._history = history
        return self._rules.words.spell(self._reply_to(history, candidates))

    @abstractmethod
    def ruling(
        self, verdict: Verdict, message: str, tree: Tree | None = None, notes: tuple[str, ...] = ()
    ) -> Ruling:
        """With the program's log, and what it used."""

    @abstractmethod
    def _reply_to(self, history: History, candidates: Sequence[str]) -> str: ...

    def _moment(self) -> str:
        if self._history is None:
            return "while loading"
        return wording.position(self._history, self._rules.words)
