"""Signs of life from the background processes, kept in the cache that they all share."""

from django.core.cache import cache

INTERVAL_SECONDS = 2
SILENCE_SECONDS = 15


def beat(key: str, news: str = "") -> None:
    cache.set(key, news or True, SILENCE_SECONDS)


def is_heard(key: str) -> bool:
    return bool(cache.get(key))


def news_of(key: str) -> str | None:
    """What the latest beat said, if it said anything."""
    news = cache.get(key)
    return news if isinstance(news, str) else None
