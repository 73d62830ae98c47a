"""Where compiled code is kept: in NUMBA_CACHE_DIR if that is set, or else in the user's folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numba
from numba.misc.appdirs import user_cache_dir


@contextmanager
def in_cache_folder() -> Iterator[None]:
    """For the functions that are decorated inside the block, and nobody else's.

    Left alone, numba would write beside the source, where pip would never remove it.
    """
    config: Any = numba.config  # Its settings are made at run time.
    chosen = config.CACHE_DIR
    config.CACHE_DIR = chosen or user_cache_dir("wordlesite-solver", appauthor=False)
    try:
        yield
    finally:
        config.CACHE_DIR = chosen
