"""A search's progress on disk, so that a long run can stop and go on."""

import json
import os
import time
from pathlib import Path

from solver.exact.problems import Problem, Progress

_SAVE_EVERY_SECONDS = 5


class DamagedCheckpoint(Exception):
    pass


class Checkpoint:
    """One file for each problem, so a run never takes up another's work."""

    def __init__(self, folder: Path, problem: Problem) -> None:
        self.path = folder / f"{problem.fingerprint()}.json"
        self._answers = problem.answers
        self._saved_at = time.monotonic()

    def load(self) -> Progress:
        try:
            progress = Progress.from_json(json.loads(self.path.read_text(encoding="utf-8")))
        except FileNotFoundError:
            return Progress()
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise DamagedCheckpoint from error
        if not progress.trees or any(tuple(tree.games) != self._answers for tree in progress.trees):
            raise DamagedCheckpoint
        return progress

    def save(self, progress: Progress) -> None:
        """The file is replaced whole, so a crash leaves the last one."""
        if progress.best is None:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(f".{os.getpid()}.part")
        with draft.open("w", encoding="utf-8") as file:
            json.dump(progress.as_json(), file, ensure_ascii=False)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        self._saved_at = time.monotonic()

    def save_if_due(self, progress: Progress) -> None:
        if time.monotonic() - self._saved_at >= _SAVE_EVERY_SECONDS:
            self.save(progress)

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)
