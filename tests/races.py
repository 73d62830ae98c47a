"""Work on other threads, each with a database connection of its own."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Barrier

from django.db import connection


def _and_disconnect(work):
    try:
        return work()
    finally:
        connection.close()


def race(work, runners):
    start = Barrier(runners)

    def run():
        start.wait()
        return work()

    with ThreadPoolExecutor(runners) as pool:
        return list(pool.map(_and_disconnect, [run] * runners))


@contextmanager
def meanwhile(work):
    with ThreadPoolExecutor(1) as pool:
        yield pool.submit(_and_disconnect, work)
