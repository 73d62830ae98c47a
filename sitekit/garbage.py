"""Python's search for reference cycles, tuned for a process that imports much and ends soon."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# At Python's default of 700, the search slows every import.
ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


@contextmanager
def rare_collections() -> Iterator[None]:
    """Goes around the whole of a process's work."""
    gc.set_threshold(ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.freeze()  # Skips the collection that Python would run at exit.
