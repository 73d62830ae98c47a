"""How the hot loops are compiled."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

from solver.compile_cache import in_cache_folder
from solver.exact.lanes import LANES

F = TypeVar("F", bound=Callable[..., object])

_SOURCES = sorted(Path(__file__).parent.glob("*.py"))
_SOURCE_DIGEST = sha256(b"".join(path.read_bytes() for path in _SOURCES)).hexdigest()[:12]

# Without numba's runtime a kernel cannot allocate, but neither does it count references, which
# would make every thread write to the header of every shared array at every call.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "nogil": True,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
}


def kernel(function: F) -> F:
    """Compile a function that only other compiled functions call."""
    options: dict[str, Any] = _OPTIONS | {"no_cpython_wrapper": True}
    return cast(F, njit(**options)(function))


def entry_point(function: F) -> F:
    """Compile a function that Python calls, and keep the machine code on disk."""
    # numba notices a change only in the function's own file, not in those of its callees.
    # It names the cached file after the function, so a name that holds the digest is never stale.
    function.__qualname__ += f"_{_SOURCE_DIGEST}_{LANES}"
    with in_cache_folder():
        return cast(F, njit(cache=True, **_OPTIONS)(function))
