"""How much of the server one export may have."""

import threading
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from django.utils.translation import gettext as _

from sitekit.refusals import TooLarge
from sitekit.wording import fill

Item = TypeVar("Item")

# Telegram spends about 600 bytes on a message with a grid, so 200,000 of those fit.
MAX_EXPORT_MEGABYTES = 128
MAX_EXPORT_BYTES = MAX_EXPORT_MEGABYTES * 1024**2
# No real chat comes near these. They bound what a made-up file within the size limit can cost.
MAX_RESULTS = 250_000
MAX_MESSAGE_CHARACTERS = 500_000
MAX_READING_CPU_SECONDS = 90

_SECONDS_BETWEEN_PAUSES = 0.0005


class _Pauses(threading.local):
    """Shared by a thread's loops, which may be inside one another."""

    next_at = 0.0


_pauses = _Pauses()


def too_large() -> TooLarge:
    message = _(
        "An export may have {size} MB, and so may a zip's contents. "
        "Export the chat without media, or a few years at a time."
    )
    return TooLarge("too_large", fill(message, size=MAX_EXPORT_MEGABYTES))


def giving_way(items: Iterable[Item]) -> Iterator[Item]:
    """Lets the process's other threads run during a long loop, and ends one that is too long.

    Python takes the interpreter from a busy thread only after 5 ms, and a guess would wait that
    long again after each of its queries.
    """
    deadline = time.thread_time() + MAX_READING_CPU_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > _pauses.next_at:
            if time.thread_time() > deadline:
                message = _("The export takes too long to read. Upload a few years at a time.")
                raise TooLarge("too_slow", message)
            time.sleep(1e-6)
            _pauses.next_at = time.perf_counter() + _SECONDS_BETWEEN_PAUSES
