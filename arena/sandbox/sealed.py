"""Nameless files that many processes can map and none can change."""

import ctypes
import fcntl
import os
import sys
import tempfile

from arena.sandbox.errors import SandboxError

# From the kernel's headers: a Python built against an old C library, as conda-forge's and uv's
# are, has neither these names nor os.memfd_create.
_MFD_CLOEXEC_AND_ALLOW_SEALING = 0b11
_F_ADD_SEALS, _SEAL_SHRINK_GROW_WRITE_AND_SEALS = 1033, 0b1111

_libc = ctypes.CDLL(None, use_errno=True)


def sealed_file(content: bytes | memoryview) -> int:
    """A descriptor for `Job.descriptors`. Only Linux has seals, and only Linux has the sandbox."""
    if sys.platform != "linux":
        with tempfile.TemporaryFile() as file:
            file.write(content)
            return os.dup(file.fileno())
    try:
        with os.fdopen(_memory_file(), "wb") as memory:
            memory.write(content)
            memory.flush()
            fcntl.fcntl(memory, _F_ADD_SEALS, _SEAL_SHRINK_GROW_WRITE_AND_SEALS)
            return os.dup(memory.fileno())
    except OSError as error:
        raise SandboxError(f"a file in memory could not be made ({error.strerror})") from error


def _memory_file() -> int:
    descriptor: int = _libc.memfd_create(b"sealed", _MFD_CLOEXEC_AND_ALLOW_SEALING)
    if descriptor < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return descriptor
