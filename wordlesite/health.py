"""The health route: 200 while every part asked about works, and 503 otherwise."""

import secrets
from collections.abc import Callable
from enum import StrEnum
from http import HTTPStatus

from django.conf import settings
from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import connection
from django.http import Http404, HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from wordlesite import heartbeats


class State(StrEnum):
    OK = "ok"
    DOWN = "down"
    OFF = "off"
    UNKNOWN = "unknown"


def _database() -> State:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except DatabaseError:
        return State.DOWN
    return State.OK


def _cache() -> State:
    key = f"health:{secrets.token_hex(8)}"
    try:
        cache.set(key, True, 10)
        return State.OK if cache.delete(key) else State.DOWN
    except OSError:
        return State.DOWN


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


@require_safe
@never_cache
def health(request: HttpRequest, part: str | None = None) -> JsonResponse:
    if part and part not in PROBES:
        raise Http404
    states = {name: PROBES[name]() for name in ([part] if part else PROBES)}
    healthy = set(states.values()) <= {State.OK, State.OFF}
    return JsonResponse(states, status=HTTPStatus.OK if healthy else HTTPStatus.SERVICE_UNAVAILABLE)
