"""Dropping cached values in a way that a slow reader cannot undo.

A value is cached with a random token, and holds only while that token is the current one. A reader
takes the token before it reads the database, and a writer replaces it after its commit. So a slow
reader stores its old figure under a token that has been replaced, and nobody is served it.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from django.core.cache import cache
from django.db import Error as DatabaseError
from django.db import transaction

T = TypeVar("T")


@dataclass(frozen=True)
class CacheToken:
    key: str
    kept_seconds: float | None  # None keeps it until it is replaced.

    def current(self) -> str:
        return cache.get(self.key) or self.replace()

    def replace(self) -> str:
        token = secrets.token_hex(8)
        cache.set(self.key, token, self.kept_seconds)
        return token

    def replace_on_commit(self) -> None:
        transaction.on_commit(self.replace)


class ProcessCopy(Generic[T]):
    """A value from the database that every page needs, kept in each process under a token."""

    def __init__(self, token: CacheToken, read: Callable[[], T], until_read: T) -> None:
        self._token, self._read = token, read
        self._kept = ("", until_read)

    def current(self) -> T:
        token = self._token.current()
        kept_under, value = self._kept
        if token != kept_under:
            try:
                value = self._read()
            except DatabaseError:
                # The page that is being drawn may be the one that reports this very fault.
                return value
            self._kept = (token, value)
        return value

    def last_known(self) -> T:
        """Asks neither the database nor the cache."""
        return self._kept[1]
