"""A site run as an operator runs it: by `serve`, in processes of its own."""

import os
import sqlite3
import subprocess
import sys
from collections.abc import Sequence
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

import psutil
import psycopg

from solver.words import ANSWERS
from tests.clock import zone_at_noon
from tests.stack.servers import commands_of_children, free_port
from tests.stack.waiting import wait_for

PROJECT = Path(__file__).resolve().parents[2]
MANAGE_PY = (sys.executable, str(PROJECT / "manage.py"))
# A site takes no setting from whoever runs the tests.
_INHERITED = (
    *("PATH", "LANG", "LD_LIBRARY_PATH", "TMPDIR", "NUMBA_CACHE_DIR"),
    *("OPENBLAS_CORETYPE", "OPENBLAS_NUM_THREADS"),
)
# Chosen once, because sites are copied and restored into each other.
_TIME_ZONE = zone_at_noon(datetime.now(UTC))


class Serve:
    """One running `serve` command."""

    def __init__(self, command: Sequence[str], environment: dict[str, str], log: Path) -> None:
        self.log = log
        with log.open("w") as output:
            self.process = subprocess.Popen(
                command, env=environment, cwd=log.parent, stdout=output, stderr=output
            )

    def wait_until_ready(self) -> Self:
        wait_for(lambda: self.process.poll() is not None or "Ctrl+C" in self.log.read_text())
        assert self.process.poll() is None, self.log.read_text()
        return self

    def descendants(self) -> list[psutil.Process]:
        return psutil.Process(self.process.pid).children(recursive=True)

    def part(self, name: str) -> psutil.Process:
        def find() -> psutil.Process | None:
            parts = commands_of_children(psutil.Process(self.process.pid))
            return next((part for part, command in parts.items() if command[-1:] == [name]), None)

        return wait_for(find)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()


class Site:
    def __init__(self, folder: Path, command: Sequence[str] = MANAGE_PY, **settings: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.data_dir = folder / "data"
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
        self.environment |= {"DATA_DIR": str(self.data_dir), "TIME_ZONE": _TIME_ZONE, **settings}
        self._serves: list[Serve] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for serve in self._serves:
            serve.process.terminate()
        for serve in self._serves:
            serve.process.wait()

    def launch(self, only: str | None = None, **settings: str) -> Serve:
        part = ["--only", only] if only else []
        command = [*self.command, "serve", f"--port={self.port}", *part]
        log = self.folder / f"serve-{len(self._serves)}.log"
        self._serves.append(Serve(command, self.environment | settings, log))
        return self._serves[-1]

    def start(self, only: str | None = None, **settings: str) -> Serve:
        return self.launch(only, **settings).wait_until_ready()

    def logs(self) -> str:
        return "".join(serve.log.read_text() for serve in self._serves)

    def attempt(self, *arguments: str | Path, **settings: str) -> subprocess.CompletedProcess[str]:
        """Run a management command that may fail."""
        return subprocess.run(
            [*self.command, *arguments],
            env=self.environment | settings,
            cwd=self.folder,
            capture_output=True,
            text=True,
        )

    def manage(self, *arguments: str | Path, **settings: str) -> str:
        result = self.attempt(*arguments, **settings)
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    def python(self, code: str) -> str:
        """Run code in the site's own Django, with its models imported."""
        return self.manage("shell", "--verbosity=0", "--command", code)

    def query(self, statement: str) -> list[tuple[Any, ...]]:
        """Plain SQL, past all of the site's code."""
        if url := self.environment.get("DATABASE_URL"):
            with psycopg.connect(url, autocommit=True) as postgres:
                cursor = postgres.execute(statement)
                return cursor.fetchall() if cursor.description else []
        with closing(sqlite3.connect(self.data_dir / "site.sqlite3", timeout=30)) as sqlite, sqlite:
            return sqlite.execute(statement).fetchall()

    def answer(self) -> str:
        """The word of a site that is one day old."""
        return str(self.query("SELECT answer FROM games_puzzle WHERE number = 1")[0][0])

    def misses(self) -> list[str]:
        answer = self.answer()
        return [word for word in ANSWERS if word != answer]

    def wait_until_judged(self) -> None:
        unjudged = "SELECT id FROM arena_submission WHERE status <> 'done'"
        wait_for(lambda: not self.query(unjudged), seconds=600)
