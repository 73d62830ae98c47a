"""Caches whose outage is a miss, so that people can play on without them."""

import logging
import sqlite3
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.cache.backends.base import BaseCache
from django.core.cache.backends.redis import RedisCache
from redis.exceptions import RedisError

from sitekit.sqlite_cache import SQLiteCache

logger = logging.getLogger(__name__)
Result = TypeVar("Result")

# After a timeout the cache rests, or a silent Redis would delay every call of every request.
REST_SECONDS = 2
_SLOW_FAILURE_SECONDS = 0.1
_WARNING_INTERVAL_SECONDS = 60


class FailSoft(BaseCache):
    """A mixin for a cache backend, which treats the errors in `outages` as a miss."""

    outages: tuple[type[Exception], ...]
    _resting_until = 0.0
    _quiet_until = 0.0

    def _attempt(self, call: Callable[..., Result], miss: Result, *args: Any, **kw: Any) -> Result:
        started = time.monotonic()
        if started < self._resting_until:
            return miss
        try:
            return call(*args, **kw)
        except self.outages as error:
            self._note_failure(error, started)
            return miss

    def _note_failure(self, error: Exception, started: float) -> None:
        # Warnings are limited by time, not to one for each outage: on a full disk, reads succeed
        # between the writes that fail.
        if started >= self._quiet_until:
            logger.warning("The cache is unreachable: %s", error)
            self._quiet_until = started + _WARNING_INTERVAL_SECONDS
        if time.monotonic() - started > _SLOW_FAILURE_SECONDS:
            self._resting_until = time.monotonic() + REST_SECONDS

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._attempt(super().get, default, key, default, version)

    def get_many(self, *args: Any, **kwargs: Any) -> dict[Any, Any]:
        return self._attempt(super().get_many, {}, *args, **kwargs)

    def has_key(self, *args: Any, **kwargs: Any) -> bool:
        return self._attempt(super().has_key, False, *args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        self._attempt(super().set, None, *args, **kwargs)

    def set_many(self, data: dict[Any, Any], *args: Any, **kwargs: Any) -> list[Any]:
        return self._attempt(super().set_many, list(data), data, *args, **kwargs)

    def add(self, *args: Any, **kwargs: Any) -> bool:
        # Callers use `add` as a lock; a false "taken" would shut everyone out.
        return self._attempt(super().add, True, *args, **kwargs)

    def incr(self, *args: Any, **kwargs: Any) -> int:
        return self._attempt(super().incr, 1, *args, **kwargs)

    def touch(self, *args: Any, **kwargs: Any) -> bool:
        return self._attempt(super().touch, False, *args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        return self._attempt(super().delete, False, *args, **kwargs)

    def delete_many(self, *args: Any, **kwargs: Any) -> None:
        self._attempt(super().delete_many, None, *args, **kwargs)


class FailSoftRedisCache(FailSoft, RedisCache):
    outages = (RedisError,)


class FailSoftSQLiteCache(FailSoft, SQLiteCache):
    outages = (sqlite3.Error, OSError)
