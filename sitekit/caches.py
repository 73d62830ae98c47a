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

    def _attempt(self, call: Callable[..., Result], miss: Result, *args: Any, **kw: Any) -> Result:
        started = time.monotonic()
        if started < self._resting_until:
            return miss
        try:
            return call(*args, **kw)
        except RedisError as error:
            logger.warning("The cache is unreachable: %s", error)
            if time.monotonic() - started > _SLOW_FAILURE_SECONDS:
                self._resting_until = time.monotonic() + REST_SECONDS
            return miss

    def get(self, key: Any, default: Any = None, version: int | None = None) -> Any:
        return self._attempt(super().get, default, key, default, version)

    def get_many(self, *args: Any, **kwargs: Any) -> dict[Any, Any]:
        return self._attempt(super().get_many, {}, *args, **kwargs)

    def set(self, *args: Any, **kwargs: Any) -> None:
        self._attempt(super().set, None, *args, **kwargs)

    def add(self, *args: Any, **kwargs: Any) -> bool:
        # Callers use `add` as a lock; a false "taken" would shut everyone out.
        return self._attempt(super().add, True, *args, **kwargs)

    def incr(self, *args: Any, **kwargs: Any) -> int:
        return self._attempt(super().incr, 1, *args, **kwargs)

    def delete(self, *args: Any, **kwargs: Any) -> bool:
        return self._attempt(super().delete, False, *args, **kwargs)
