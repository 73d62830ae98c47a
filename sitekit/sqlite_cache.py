"""A cache in one SQLite file, exact across the threads and processes of a machine."""

import fcntl
import math
import os
import pickle
import sqlite3
import threading
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from django.core.cache.backends.base import DEFAULT_TIMEOUT, BaseCache

DEFAULT_MAX_BYTES = 64 * 1024**2
_LOCK_WAIT_SECONDS = 2
# How many expired entries each write deletes. More than one, so that they cannot pile up.
_EXPIRED_PER_WRITE = 4

_SETUP = """
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS entry (key TEXT PRIMARY KEY, expires REAL, value BLOB);
    CREATE INDEX IF NOT EXISTS by_expiry ON entry (expires);
    CREATE INDEX IF NOT EXISTS by_size ON entry (length(value) DESC, expires);
"""
_DROP = "DELETE FROM entry WHERE rowid IN (SELECT rowid FROM entry {})"
_DROP_EXPIRED = _DROP.format(f"WHERE expires <= ? LIMIT {_EXPIRED_PER_WRITE}")
# Large values can be computed again. Counters, lockouts and heartbeats cannot, and are small.
_DROP_LARGEST = _DROP.format("ORDER BY length(value) DESC, expires LIMIT 1")
_LIVE = "key = ? AND expires > ?"


class SQLiteCache(BaseCache):
    """`LOCATION` is the file. Past `MAX_BYTES`, expired entries go first, and then the largest."""

    def __init__(self, location: str | Path, params: dict[str, Any]) -> None:
        super().__init__(params)
        self._file = Path(location)
        self._max_bytes = params.get("OPTIONS", {}).get("MAX_BYTES", DEFAULT_MAX_BYTES)
        self._lock = threading.RLock()
        self._opened_by: int | None = None

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        with self._lock:
            row = self._find(key, version)
        return pickle.loads(row[0]) if row else default

    def set(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> None:
        with self._writing():
            self._store(key, value, self._expiry(timeout), version)

    def set_many(
        self, data: dict[Any, Any], timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> list[Any]:
        with self._writing():
            for key, value in data.items():
                self._store(key, value, self._expiry(timeout), version)
        return []

    def add(
        self, key: Any, value: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None
    ) -> bool:
        with self._writing():
            if self._find(key, version):
                return False
            self._store(key, value, self._expiry(timeout), version)
        return True

    def incr(self, key: Any, delta: int = 1, version: int | None = None) -> int:
        with self._writing():
            if not (row := self._find(key, version)):
                raise ValueError(f"Key {key!r} not found")
            count: int = pickle.loads(row[0]) + delta
            self._store(key, count, row[1], version)
        return count

    def touch(self, key: Any, timeout: Any = DEFAULT_TIMEOUT, version: int | None = None) -> bool:
        with self._writing() as database:
            values = (self._expiry(timeout), *self._live(key, version))
            return (
                database.execute(f"UPDATE entry SET expires = ? WHERE {_LIVE}", values).rowcount > 0
            )

    def delete(self, key: Any, version: int | None = None) -> bool:
        with self._writing() as database:
            values = self._live(key, version)
            return database.execute(f"DELETE FROM entry WHERE {_LIVE}", values).rowcount > 0

    def clear(self) -> None:
        with self._writing() as database:
            database.execute("DELETE FROM entry")

    def _live(self, key: Any, version: int | None) -> tuple[str, float]:
        return self.make_and_validate_key(key, version), time.time()

    def _expiry(self, timeout: Any) -> float:
        expires = self.get_backend_timeout(timeout)
        return math.inf if expires is None else expires

    def _find(self, key: Any, version: int | None) -> Any:
        query = f"SELECT value, expires FROM entry WHERE {_LIVE}"
        return self._database().execute(query, self._live(key, version)).fetchone()

    def _store(self, key: Any, value: Any, expires: float, version: int | None) -> None:
        database = self._database()
        _make_room(database, self._max_bytes)
        row = (self.make_and_validate_key(key, version), expires, pickle.dumps(value))
        database.execute("REPLACE INTO entry VALUES (?, ?, ?)", row)

    @contextmanager
    def _writing(self) -> Iterator[sqlite3.Connection]:
        with self._lock, self._database() as database:
            database.execute("BEGIN IMMEDIATE")
            yield database

    def _database(self) -> sqlite3.Connection:
        if self._opened_by != os.getpid():  # A connection must not be used across a fork.
            self._connection = _connect(self._file)
            self._opened_by = os.getpid()
            weakref.finalize(self, self._connection.close)
        return self._connection


def _connect(file: Path) -> sqlite3.Connection:
    # Private, because whoever can write a pickle here can run code as the site.
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with file.with_suffix(".lock").open("w") as lock:
        # SQLite does not wait for a rival that is switching the same new file to WAL.
        fcntl.flock(lock, fcntl.LOCK_EX)
        database = sqlite3.connect(
            file, timeout=_LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
        )
        try:
            database.executescript(_SETUP)
        except sqlite3.Error:
            database.close()
            raise
    return database


def _make_room(database: sqlite3.Connection, max_bytes: int) -> None:
    now = [time.time()]
    database.execute(_DROP_EXPIRED, now)
    while _used_bytes(database) > max_bytes:
        if not (
            database.execute(_DROP_EXPIRED, now).rowcount
            or database.execute(_DROP_LARGEST).rowcount
        ):
            return


def _used_bytes(database: sqlite3.Connection) -> int:
    pages, free, size = (
        int(database.execute(f"PRAGMA {name}").fetchone()[0])
        for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * size
