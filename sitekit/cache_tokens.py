"""Dropping cached values in a way that a slow reader cannot undo.

A value is cached with a random token, and holds only while that token is the current one. A reader
takes the token before it reads the database, and a writer replaces it after its commit. So a slow
reader stores its old figure under a token that has been replaced, and nobody is served it.
"""

import secrets
from dataclasses import dataclass

from django.core.cache import cache
from django.db import transaction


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
