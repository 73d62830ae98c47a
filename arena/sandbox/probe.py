"""The self-test's job: tries each forbidden thing, harmlessly, and reports those that worked."""

import mmap
import os
import resource
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arena.sandbox.launcher import Channel


def main(channel: "Channel", private_file: str, own_file: int, memory_bytes: int) -> None:
    import numpy as np

    np.ones((2, 2)) @ np.ones((2, 2))  # What is allowed must work, too.
    attempts: dict[str, Callable[[], object]] = {
        "read the project": lambda: os.open(private_file, os.O_RDONLY),
        "list the project": lambda: os.scandir(private_file.rpartition("/")[0]).close(),
        "read /proc": lambda: os.open("/proc/self/status", os.O_RDONLY),
        "write to a file": lambda: os.open("/dev/zero", os.O_WRONLY),
        "alter a file": lambda: os.fchmod(own_file, 0o600),
        "open a socket": lambda: socket.socket().close(),
        "start a process": _fork,
        "run a command": _execute,
        "signal a process": lambda: os.kill(os.getppid(), 0),
        "read another process's limits": lambda: resource.prlimit(os.getppid(), 0),
        "map shared memory": lambda: mmap.mmap(-1, mmap.PAGESIZE),
        "exceed its memory": lambda: mmap.mmap(-1, memory_bytes, mmap.MAP_PRIVATE),
        "lift its limits": lambda: resource.setrlimit(resource.RLIMIT_AS, (-1, -1)),
    }
    channel.send(", ".join(name for name in attempts if _works(attempts[name])).encode())
    channel.receive()


def _works(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except (OSError, ValueError):
        return False
    return True


def _fork() -> None:
    if os.fork() == 0:
        os._exit(0)
    os.wait()


def _execute() -> None:
    # NotADirectoryError means that seccomp allowed the call, and the kernel looked for the file.
    with suppress(NotADirectoryError):
        os.execv("/dev/null/command", ["command"])
