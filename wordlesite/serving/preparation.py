"""What must be in place before any part starts. Every step may be repeated."""

import fcntl
import hashlib
import logging
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.utils import timezone

from arena.boards import public_boards
from arena.contests.rounds import start_the_monthly_contest
from arena.house.entering import enter_house_bots
from wordlesite.serving import embedded_broker

logger = logging.getLogger(__name__)

# It differs from the first release's id, whose lock a connection pooler's session may still hold.
ADVISORY_LOCK_ID = int.from_bytes(b"wordle2")
_SECONDS_BETWEEN_TRIES = 0.5
# drf-spectacular ships a second reference, which no page uses.
_UNUSED_STATIC_FILES = ["redoc"]


def prepare(*, static_files: bool) -> None:
    with _data_dir_lock():
        embedded_broker.create()
        if static_files:
            _collect_static_files()
        with _database_lock():
            call_command("migrate", interactive=False, verbosity=0)
            if settings.ARENA:
                enter_house_bots(public_boards())
                start_the_monthly_contest(timezone.now())


@contextmanager
def _data_dir_lock() -> Iterator[None]:
    with (settings.DATA_DIR / "start.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@contextmanager
def _database_lock() -> Iterator[None]:
    """Keeps apart machines that start together.

    The lock belongs to a transaction on a connection of its own. A session's lock would outlive
    this process behind a pooler, which keeps sessions open.
    """
    with closing(connection), closing(connections.create_connection(connection.alias)) as holder:
        try:
            connection.ensure_connection()
            if holder.vendor == "postgresql":
                _wait_for_lock(holder)
        except DatabaseError as error:
            raise CommandError(f"The database cannot be opened: {error}") from None
        yield
        holder.rollback()


def _wait_for_lock(holder: BaseDatabaseWrapper) -> None:
    holder.set_autocommit(False)
    for tries in count():
        with holder.cursor() as cursor:
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK_ID])
            if cursor.fetchone()[0]:
                return
        # End the transaction while waiting. That frees a pooled connection, which the lock's holder
        # may need.
        holder.rollback()
        if not tries:
            logger.warning("Waiting for another start of this site to finish its migrations.")
        time.sleep(_SECONDS_BETWEEN_TRIES)


def _collect_static_files() -> None:
    stamp = settings.DATA_DIR / "static.stamp"
    fingerprint = _fingerprint_of_sources()
    collected = stamp.exists() and (settings.STATIC_ROOT / "staticfiles.json").exists()
    if not collected or stamp.read_text() != fingerprint:
        call_command(
            "collectstatic", interactive=False, clear=True, ignore=_UNUSED_STATIC_FILES, verbosity=0
        )
        stamp.write_text(fingerprint)


def _fingerprint_of_sources() -> str:
    files = {
        Path(storage.path(name))
        for finder in finders.get_finders()
        for name, storage in finder.list(_UNUSED_STATIC_FILES)
    }
    digest = hashlib.sha256()
    for file in sorted(files):
        digest.update(bytes(file) + file.read_bytes())
    return digest.hexdigest()
