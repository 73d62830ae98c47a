"""A WASI module, compiled and run in the sandbox by `wasi_host`."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path

from arena.judge.progress import Progress
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.runtimes import protocol, wasi_host
from arena.judge.runtimes.sandboxed import SandboxedPlayer
from arena.judge.runtimes.wasi_host import endings
from arena.sandbox import Job, SandboxError
from solver.feedback import History
from solver.rules import Rules
from solver.trees import Tree


class WasmPlayer(SandboxedPlayer):
    def __init__(
        self, module: bytes, rules: Rules, limits: Limits, progress: Progress, *, confined: bool
    ) -> None:
        super().__init__(rules, limits, progress, confined=confined)
        self._module, self._max_fuel = module, limits.max_fuel
        self._fuel: int | None = None

    def ruling(
        self, verdict: Verdict, message: str, tree: Tree | None = None, notes: tuple[str, ...] = ()
    ) -> Ruling:
        return replace(super().ruling(verdict, message, tree, notes), fuel=self._fuel)

    def _job(self) -> AbstractContextManager[Job]:
        arguments = {
            "content": self._module,
            "opening": protocol.opening(self._rules),
            "max_fuel": self._max_fuel,
            "memory_bytes": self._allowance.memory_bytes,
        }
        return nullcontext(Job(Path(wasi_host.__file__), arguments, packages=("wasmtime",)))

    def _reply_to(self, history: History, candidates: Sequence[str]) -> str:
        self._process.send(protocol.question(history, candidates))
        fuel, _, line = self._receive().partition(" ")
        self._fuel = int(fuel)
        return protocol.guess_in(line, self._rules, self._moment())

    def _understand(self, tag: str, text: str) -> str:
        moment = "" if tag == endings.OK else self._moment()
        match tag:
            case endings.OK:
                return text
            case endings.INVALID:
                raise Rejection(Verdict.INVALID_FILE, text)
            case endings.NO_RUNTIME if self._history is None:
                raise SandboxError(f"wasmtime could not be started ({text})")
            case endings.OUT_OF_MEMORY:
                raise self._out_of_memory()
            case endings.OUT_OF_FUEL:
                self._fuel = self._max_fuel
                message = f"The program used more than {self._max_fuel:,} fuel, and was stopped"
                raise Rejection(Verdict.TIME_LIMIT, f"{message} {moment}.")
            case endings.NO_REPLY:
                message = f"The program read on without having replied {moment}."
                raise Rejection(Verdict.TIME_LIMIT, f"{message} {protocol.FLUSH_ADVICE}")
            case endings.EXITED:
                message = protocol.early_exit(f"exited with status {text}", moment)
                raise self._crash(message, last_words=self._log())
        raise self._crash(f"The program crashed {moment}.\n\n{text}", last_words=self._log())

    def _has_filled_its_memory(self) -> bool:
        """Only while compiling.

        Later the address space is reserved whole, and `wasi_host` reports a full memory itself.
        """
        return self._history is None and super()._has_filled_its_memory()
