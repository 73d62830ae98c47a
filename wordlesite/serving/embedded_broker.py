"""Upkeep of the SQLite file that stands in for Redis. With Redis, there is nothing to do."""

import sqlite3
from contextlib import closing

from django.conf import settings

from wordlesite.celery import app


def create() -> None:
    """Kombu makes its tables and queue on first use, which fails when processes race to it."""
    if settings.REDIS_URL:
        return
    _execute("PRAGMA journal_mode=WAL")
    with app.connection_for_write() as connection:
        app.amqp.queues[app.conf.task_default_queue](connection.default_channel).declare()


def prune() -> None:
    """Kombu only hides a message once it is delivered."""
    if not settings.REDIS_URL:
        _execute("DELETE FROM kombu_message WHERE NOT visible")


def _execute(statement: str) -> None:
    with closing(sqlite3.connect(settings.EMBEDDED_BROKER, isolation_level=None)) as broker:
        broker.execute(statement)
