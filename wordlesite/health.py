"""The health route: 200 while every part asked about works, and 503 otherwise."""

import secrets
import time
from collections.abc import Callable
from enum import StrEnum
from http import HTTPStatus

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection, transaction
from django.http import Http404, HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from sitekit.models import Receipt
from wordlesite import heartbeats

WRITE_INTERVAL_SECONDS = 5


class State(StrEnum):
    OK = "ok"
    DOWN = "down"
    OFF = "off"
    UNKNOWN = "unknown"


class WriteProbe:
    """Tests that the database takes writes, but only at intervals, so as not to slow play."""

    def __init__(self) -> None:
        self._state = State.OK
        self._due = 0.0

    def __call__(self) -> State:
        if time.monotonic() >= self._due:
            self._due = time.monotonic() + WRITE_INTERVAL_SECONDS
            self._state = self._write()
        return self._state

    def _write(self) -> State:
        try:
            with transaction.atomic():
                digest = secrets.token_hex()
                Receipt.objects.create(digest=digest, created_at=timezone.now()).delete()
        except DatabaseError:
            return State.DOWN
        return State.OK


_writes = WriteProbe()


def _database() -> State:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        return State.DOWN
    return _writes()


def _cache() -> State:
    key = f"health:{secrets.token_hex(8)}"
    cache.set(key, True, 10)
    return State.OK if cache.delete(key) else State.DOWN


def _heard(key: str) -> State:
    return State.OK if heartbeats.is_heard(key) else State.DOWN


def _sandbox() -> State:
    """The workers' sandbox: a web machine's own kernel says nothing about theirs."""
    if not settings.ARENA_SANDBOX:
        return State.OFF
    if heartbeats.is_heard(heartbeats.WORKER_WITHOUT_SANDBOX):
        return State.DOWN
    return State.OK if heartbeats.is_heard(heartbeats.WORKER) else State.UNKNOWN


PROBES: dict[str, Callable[[], State]] = {
    "database": _database,
    "cache": _cache,
    "worker": lambda: _heard(heartbeats.WORKER),
    "scheduler": lambda: _heard(heartbeats.SCHEDULER),
    "sandbox": _sandbox,
}
_ARENAS_PARTS = ("worker", "sandbox")


@login_not_required
@require_safe
@never_cache
def health(request: HttpRequest, part: str | None = None) -> JsonResponse:
    if part and part not in PROBES:
        raise Http404
    in_use = [name for name in PROBES if settings.ARENA or name not in _ARENAS_PARTS]
    asked = [part] if part else in_use
    states = {name: PROBES[name]() if name in in_use else State.OFF for name in asked}
    healthy = set(states.values()) <= {State.OK, State.OFF}
    return JsonResponse(states, status=HTTPStatus.OK if healthy else HTTPStatus.SERVICE_UNAVAILABLE)
