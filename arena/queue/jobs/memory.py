"""A job's limit on memory, which its own process keeps.

An rlimit would count pages that are never touched, and would make the compiler abort. So a thread
watches the pages in use, and ends the process just short of the limit.
"""

import os
import time
from threading import Thread

from arena.sandbox.usage import Usage

OUT_OF_MEMORY_STATUS = 75

_WATCH_SECONDS = 0.01
# More than a process can allocate between two checks.
_MARGIN_BYTES = 64 * 1024**2
# The share of memory for the search's memos. The rest is for feedback tables, the compiler and
# Python.
_MEMOS_SHARE = 0.25


def memo_bytes_within(memory_bytes: int) -> int:
    return int(memory_bytes * _MEMOS_SHARE)


def exit_before_using(memory_bytes: int) -> None:
    def watch() -> None:
        usage = Usage()
        while usage.peak_memory_bytes < memory_bytes - _MARGIN_BYTES:
            time.sleep(_WATCH_SECONDS)
            usage.sample(os.getpid())
        os._exit(OUT_OF_MEMORY_STATUS)

    Thread(target=watch, daemon=True).start()
