"""A Redis cache whose outage is a miss, so that people can play on without it."""

import logging
import time
from collections.abc import Callable
from typing import Any, TypeVar

from django.core.cache.backends.redis import RedisCache
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)
Result = TypeVar("Result")

# After a timeout the cache rests, or a silent Redis would delay every call of every request.
REST_SECONDS = 2
_SLOW_FAILURE_SECONDS = 0.1


class FailSoftRedisCache(RedisCache):
    _resting_until = 0.0
    _was_reachable = True

    def _attempt(self, call: Callable[..., Result], miss: Result, *args: Any, **kw: Any) -> Result:
        started = time.monotonic()
        if started < self._resting_until:
            return miss
        try:
            result = call(*args, **kw)
        except RedisError as error:
            self._note_failure(error, started)
            return miss
        self._was_reachable = True
        return result

    def _note_failure(self, error: RedisError, started: float) -> None:
        if self._was_reachable:
            logger.warning("The cache is unreachable: %s", error)
        self._was_reachable = False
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
