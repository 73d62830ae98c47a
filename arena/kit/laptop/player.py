"""A Python program in this very process, so that `print` and debuggers work."""

import builtins
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Any

from arena.judge import harness
from arena.judge.harness.chance import Chance, shift_clock
from arena.judge.harness.program import as_text, load
from arena.judge.harness_inputs import source_to_load
from arena.judge.rulings import Rejection, Ruling, Verdict
from arena.judge.runtimes.players import Player
from arena.judge.runtimes.python_failures import rejection_for
from arena.kit.laptop.board import NEEDS_NUMPY, KitBoard, has_numpy, wordle_module
from solver.feedback import History
from solver.trees import Tree

_MODULES_ON_THE_SITE = sys.stdlib_module_names | {"numpy", "wordle", "bot"}
_DEBUGGERS = ("bdb", "debugpy", "pydevd")
_WATCH_SECONDS = 0.05


def has_a_debugger() -> bool:
    return any(name in sys.modules for name in _DEBUGGERS)


class LaptopPlayer(Player):
    """Nothing portable can stop a running function. So when time is up, another thread calls
    `on_overtime` with the ruling, and that must end the process. With None, there is no limit.
    """

    def __init__(
        self,
        path: Path,
        content: bytes,
        board: KitBoard,
        clock_shift_seconds: int,
        on_overtime: Callable[[Ruling], object] | None,
    ) -> None:
        super().__init__(board.rules, board.limits)
        self._path, self._source = str(path), source_to_load(content)
        self._clock_shift_seconds, self._on_overtime = clock_shift_seconds, on_overtime
        self._cpu_seconds = 0.0  # Of the calls that have returned.
        self._call_began: float | None = None

    @contextmanager
    def running(self) -> Iterator[None]:
        sys.modules["wordle"] = wordle_module(self._rules, self._off_the_clock)
        shift_clock(self._clock_shift_seconds)
        self._chance = Chance()
        with self._watched(), _only_the_sites_modules():
            with self._calling():
                self._strategy = load(self._source, self._path)
            yield

    def ruling(
        self, verdict: Verdict, message: str, tree: Tree | None = None, notes: tuple[str, ...] = ()
    ) -> Ruling:
        return Ruling(verdict, message, tree, notes=notes, cpu_seconds=self._cpu_used())

    def _reply_to(self, history: History, candidates: Sequence[str]) -> str:
        with self._calling():
            self._chance.seed(repr(list(history)))
            return as_text(self._strategy(list(history), list(candidates)))

    @contextmanager
    def _calling(self) -> Iterator[None]:
        """Counts the program's time apart from the judge's, and turns its errors into verdicts."""
        self._call_began = time.process_time()
        try:
            yield
        except KeyboardInterrupt:
            raise
        except BaseException as error:
            raise self._rejection(error) from error
        finally:
            self._stop_the_clock()

    def _rejection(self, error: BaseException) -> Rejection:
        missing = error.name if isinstance(error, ImportError | NameError) else None
        if missing in ("numpy", "TABLE") and not has_numpy():
            return Rejection(Verdict.JUDGE_ERROR, NEEDS_NUMPY)
        tag, text = harness.failure_of(error, self._source, self._path)
        if tag == harness.OUT_OF_MEMORY:
            message = f"The program ran out of this machine's memory {self._moment()}."
            return Rejection(Verdict.MEMORY_LIMIT, message)
        return rejection_for(tag, text, self._moment())

    def _cpu_used(self) -> float:
        so_far, began = self._cpu_seconds, self._call_began
        return so_far if began is None else so_far + time.process_time() - began

    def _stop_the_clock(self) -> None:
        # In this order, so that the watching thread never counts a call twice.
        used, self._call_began = self._cpu_used(), None
        self._cpu_seconds = used

    @contextmanager
    def _off_the_clock(self) -> Iterator[None]:
        """For building `TABLE`, which the site does before a program starts."""
        self._stop_the_clock()
        yield
        self._call_began = time.process_time()

    @contextmanager
    def _watched(self) -> Iterator[None]:
        finished, start = Event(), time.monotonic()

        def watch() -> None:
            while self._on_overtime and not finished.wait(_WATCH_SECONDS):
                if message := self._overtime(time.monotonic() - start):
                    self._on_overtime(self.ruling(Verdict.TIME_LIMIT, message))

        watcher = Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            finished.set()
            watcher.join()

    def _overtime(self, wall_seconds: float) -> str | None:
        cpu, wall = self._allowance.cpu_seconds, self._allowance.wall_seconds
        if self._cpu_used() > cpu:
            return (
                f"The program used more than {cpu:g} s of this machine's CPU time, "
                f"and was stopped {self._moment()}."
            )
        # The clock runs on while somebody thinks at a breakpoint.
        if wall_seconds > wall and not has_a_debugger():
            return (
                f"The program ran for more than {wall:g} s by the clock, "
                f"and was stopped {self._moment()}."
            )
        return None


@contextmanager
def _only_the_sites_modules() -> Iterator[None]:
    """A program that imports a second file, or a package, fails here as it would on the site."""
    real_import: Callable[..., Any] = builtins.__import__

    def checked_import(name: str, *args: Any, **kwargs: Any) -> Any:
        importer: Mapping[str, object] = (args[0] if args else None) or {}
        package = name.partition(".")[0]
        if importer.get("__name__") == "bot" and package not in _MODULES_ON_THE_SITE:
            raise ModuleNotFoundError(f"No module named {package!r}", name=package)
        return real_import(name, *args, **kwargs)

    vars(builtins)["__import__"] = checked_import
    try:
        yield
    finally:
        vars(builtins)["__import__"] = real_import
