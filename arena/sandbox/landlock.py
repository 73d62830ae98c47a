"""Builds the Landlock ruleset, which decides what files a process may open."""

import ctypes
import os
import stat
import struct
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from arena.sandbox.errors import SandboxError

# These system calls have the same numbers on every architecture.
_CREATE_RULESET, _ADD_RULE = 444, 445
_ASK_VERSION = 1
_RULE_PATH_BENEATH = 1

_WRITE_FILE, _READ_FILE, _READ_DIR = 1 << 1, 1 << 2, 1 << 3
# The version of Landlock that brought each further right: refer, truncate, ioctl on devices,
# and reaching a UNIX socket by its path.
_FIRST_RIGHTS, _LATER_RIGHTS_SINCE = 13, (2, 3, 5, 9)
_TCP_SINCE, _BIND_AND_CONNECT = 4, 0b11
_SCOPES_SINCE, _ABSTRACT_SOCKETS_AND_SIGNALS = 6, 0b11

_libc = ctypes.CDLL(None, use_errno=True)


@contextmanager
def ruleset(readable: Iterable[str]) -> Iterator[int]:
    """A descriptor for rules that deny all but reading these paths, and writing to /dev/null."""
    descriptor = _create(_version())
    try:
        _grant(descriptor, os.devnull, _READ_FILE | _WRITE_FILE)
        for path in readable:
            _grant(descriptor, path, _READ_FILE)
        yield descriptor
    finally:
        os.close(descriptor)


def _version() -> int:
    try:
        return _system_call(_CREATE_RULESET, None, 0, _ASK_VERSION)
    except OSError as error:
        raise SandboxError(
            f"Landlock is not available ({error.strerror}). It needs Linux 5.13 or later, "
            "with landlock among the enabled security modules"
        ) from error


def _create(version: int) -> int:
    # A right that the ruleset does not name stays allowed. This names those of versions 1 to 9;
    # later ones, such as version 10's for UDP, are left to seccomp, which allows no socket.
    file_rights = _FIRST_RIGHTS + sum(version >= since for since in _LATER_RIGHTS_SINCE)
    handled = struct.pack(
        "=QQQ",
        (1 << file_rights) - 1,
        _BIND_AND_CONNECT if version >= _TCP_SINCE else 0,
        _ABSTRACT_SOCKETS_AND_SIGNALS if version >= _SCOPES_SINCE else 0,
    )
    return _system_call(_CREATE_RULESET, handled, len(handled), 0)


def _grant(descriptor: int, path: str, rights: int) -> None:
    try:
        target = os.open(path, os.O_PATH)
    except (FileNotFoundError, PermissionError):
        return  # What this process cannot reach, its child cannot need.
    try:
        if stat.S_ISDIR(os.fstat(target).st_mode):
            rights |= _READ_DIR
        rule = struct.pack("=Qi", rights, target)
        _system_call(_ADD_RULE, descriptor, _RULE_PATH_BENEATH, rule, 0)
    finally:
        os.close(target)


def _system_call(*arguments: int | bytes | None) -> int:
    words = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = _libc.syscall(*words)
    if result < 0:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result
