"""Signs of life from the background processes, kept in the cache that they all share."""

from django.core.cache import cache

WORKER = "heartbeat:worker"
# A key of its own, so that sound workers cannot hide a faulty one.
WORKER_WITHOUT_SANDBOX = "heartbeat:worker-without-sandbox"
SCHEDULER = "heartbeat:scheduler"

INTERVAL_SECONDS = 2
SILENCE_SECONDS = 15


def beat(key: str) -> None:
    cache.set(key, True, SILENCE_SECONDS)


def is_heard(key: str) -> bool:
    return bool(cache.get(key))
