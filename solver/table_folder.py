"""Feedback tables kept as files, which every process on a machine maps and none has to build."""

import os
import sqlite3
from collections.abc import Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from solver.rules import Rules
from solver.wordlist import LONGEST_IN_A_BYTE

_LOCK = "lock"
_LOCK_WAIT_SECONDS = 3600


def code_type(length: int) -> type[np.uint8 | np.uint16]:
    return np.uint8 if length <= LONGEST_IN_A_BYTE else np.uint16


@dataclass(frozen=True)
class TableFolder:
    """A file holds a table's bytes, row by row, and is named by its list's digest."""

    folder: Path

    def path_of(self, rules: Rules) -> Path:
        return self.folder / f"{rules.words.digest}.{rules.rulebook}"

    def take(self, rules: Rules) -> NDArray[np.uint8 | np.uint16] | None:
        """The table, read-only, or None if it is missing or cut short."""
        shape, kind = (len(rules.guesses), len(rules.answers)), code_type(rules.words.length)
        try:
            return np.asarray(np.memmap(self.path_of(rules), kind, "r", shape=shape))
        except (OSError, ValueError):
            return None

    def put(self, rules: Rules, blocks: Iterable[NDArray[np.uint8 | np.uint16]]) -> None:
        """Writes the table whole or not at all. If it is already there, `blocks` is not read."""
        draft = self.folder / "draft"
        with self._locked():
            if self.take(rules) is not None:
                return
            try:
                with draft.open("wb") as file:
                    file.writelines(block.data for block in blocks)
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self.path_of(rules))
            finally:
                draft.unlink(missing_ok=True)

    def paths(self) -> set[Path]:
        return set(self.folder.glob("*.*"))

    def discard(self, paths: Collection[Path]) -> None:
        """A process that has one of them mapped goes on reading it."""
        for path in paths:
            path.unlink(missing_ok=True)

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """By way of SQLite: the standard library has no other file lock that Windows has too."""
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with closing(sqlite3.connect(self.folder / _LOCK, timeout=_LOCK_WAIT_SECONDS)) as lock:
                lock.execute("PRAGMA journal_mode = OFF")  # Nothing is ever written to it.
                lock.execute("BEGIN EXCLUSIVE")
                yield
        except sqlite3.Error as error:
            raise OSError(f"Cannot lock {self.folder / _LOCK}: {error}") from error
