"""What must be in place before any part starts. Every step may be repeated."""

import fcntl
import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection

from arena.house_entries import enter_house_bots
from wordlesite.serving import embedded_broker

ADVISORY_LOCK_ID = int.from_bytes(b"wordle")


def prepare(*, static_files: bool) -> None:
    with _data_dir_lock():
        embedded_broker.create()
        if static_files:
            _collect_static_files()
        with _database_lock():
            call_command("migrate", interactive=False, verbosity=0)
            enter_house_bots()


@contextmanager
def _data_dir_lock() -> Iterator[None]:
    with (settings.DATA_DIR / "start.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def _database_lock() -> Iterator[None]:
    """Keeps apart machines that start together. Closing the connection releases the lock."""
    try:
        connection.ensure_connection()
    except DatabaseError as error:
        raise CommandError(f"The database cannot be opened: {error}") from None
    try:
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK_ID])
        yield
    finally:
        connection.close()


def _collect_static_files() -> None:
    stamp = settings.DATA_DIR / "static.stamp"
    fingerprint = _fingerprint_of_sources()
    collected = stamp.exists() and (settings.STATIC_ROOT / "staticfiles.json").exists()
    if not collected or stamp.read_text() != fingerprint:
        call_command("collectstatic", interactive=False, clear=True, verbosity=0)
        stamp.write_text(fingerprint)


def _fingerprint_of_sources() -> str:
    files = {
        Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list([])
    }
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()
