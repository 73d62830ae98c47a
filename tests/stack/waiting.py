import time
from collections.abc import Callable
from typing import TypeVar

Found = TypeVar("Found")

# Only a failing test waits this long, so it is set for a busy machine.
PATIENCE_SECONDS = 120


def wait_for(look: Callable[[], Found | None], seconds: float = PATIENCE_SECONDS) -> Found:
    """The first true value that `look` gives."""
    deadline = time.monotonic() + seconds
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Still waiting after {seconds} s.")
        time.sleep(0.1)
    return found
