"""DATABASE_URL and REDIS_URL as settings. No error repeats a URL, which may hold a password."""

from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from wordlesite.environment import env, text

_SQLITE = "django.db.backends.sqlite3"
_SQLITE_OPTIONS = {
    # A deferred transaction that turns into a write fails at once; an immediate one waits.
    "transaction_mode": "IMMEDIATE",
    "timeout": 30,
    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
}
_POSTGRES_OPTIONS = {"connect_timeout": 5}


def database(data_dir: Path) -> dict[str, Any]:
    example = "postgres://user:password@host:5432/name"
    url = _url("DATABASE_URL", ("postgres", "postgresql", "sqlite"), example)
    found: dict[str, Any] = (
        env.db_url_config(url) if url else {"ENGINE": _SQLITE, "NAME": data_dir / "site.sqlite3"}
    )
    if found["NAME"] in ("", ":memory:"):
        raise ImproperlyConfigured(f"DATABASE_URL must name a database, as in {example}.")
    defaults = _SQLITE_OPTIONS if found["ENGINE"] == _SQLITE else _POSTGRES_OPTIONS
    options = {**defaults, **found.get("OPTIONS", {})}
    # A pooler in transaction mode may send a cursor's next fetch to another session.
    return {**found, "OPTIONS": options, "DISABLE_SERVER_SIDE_CURSORS": True}


def redis_url() -> str:
    return _url("REDIS_URL", ("redis", "rediss"), "redis://:password@host:6379/0")


def _url(name: str, schemes: tuple[str, ...], example: str) -> str:
    url = text(name)
    if url and not _is_url(url, schemes):
        raise ImproperlyConfigured(
            f"{name} must look like {example}, with any punctuation in the password "
            "percent-encoded."
        )
    return url


def _is_url(url: str, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        # A `/`, `?` or `#` in the password ends the host early, and leaves no number for a port.
        return url.partition("://")[0] in schemes and parts.port != 0
    except ValueError:
        return False
