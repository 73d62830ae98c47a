"""Where the site runs. The Makefile runs this file first, with whichever Python it is given."""

from __future__ import annotations

import platform
import sys
from typing import NamedTuple

OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 14)
OLDEST_GLIBC = (2, 28)
_USE_LINUX = "Use 64-bit Debian 12 or later, which may be in a container or a virtual machine."


class Machine(NamedTuple):
    python: tuple[int, int]
    system: str
    processor: str
    libc: tuple[str, str]

    @classmethod
    def this(cls) -> Machine:
        return cls(sys.version_info[:2], platform.system(), platform.machine(), platform.libc_ver())


def obstacle_to_running(system: str) -> str | None:
    if system == "Windows":
        return "The site does not run on Windows itself. Run it in WSL 2: wsl --install Debian"
    return None


def obstacle_to_installing(machine: Machine) -> str | None:
    """The range in which every pinned dependency has a wheel. Building numba needs LLVM."""
    return (
        obstacle_to_running(machine.system)
        or _obstacle_in_system(machine)
        or _obstacle_in_python(machine.python)
    )


def _obstacle_in_system(machine: Machine) -> str | None:
    kind = (machine.system, machine.processor)
    if kind == ("Darwin", "arm64"):
        return None
    if kind == ("Darwin", "x86_64"):
        return (
            f"numba has no build for Intel Macs. {_USE_LINUX} "
            "On Apple silicon, an arm64 Python will do."
        )
    if kind not in {("Linux", "x86_64"), ("Linux", "aarch64")}:
        return f"numba has no build for {machine.system} on {machine.processor}. {_USE_LINUX}"
    name, version = machine.libc
    if name != "glibc" or tuple(map(int, version.split(".")[:2])) < OLDEST_GLIBC:
        return (
            f"numba needs glibc {_dotted(OLDEST_GLIBC)} or later, "
            f"which Alpine and older systems lack. {_USE_LINUX}"
        )
    return None


def _obstacle_in_python(python: tuple[int, int]) -> str | None:
    if OLDEST_PYTHON <= python <= NEWEST_PYTHON:
        return None
    return (
        f"Python {_dotted(OLDEST_PYTHON)} to {_dotted(NEWEST_PYTHON)} is needed, "
        f"not {_dotted(python)}. Name one with: make PYTHON=python{_dotted(NEWEST_PYTHON)}"
    )


def _dotted(version: tuple[int, int]) -> str:
    return ".".join(map(str, version))


if __name__ == "__main__":
    sys.exit(obstacle_to_installing(Machine.this()))
