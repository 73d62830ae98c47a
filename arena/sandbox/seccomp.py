"""Compiles the allow-list into the classic BPF program that seccomp runs on each system call."""

import errno
import struct
from functools import cache

from arena.sandbox.errors import SandboxError
from arena.sandbox.syscalls import ALLOWED, ARCHITECTURES, CONDITIONS, Condition

_LOAD, _AND, _JUMP_IF_EQUAL, _RETURN = 0x20, 0x54, 0x15, 0x06
_KILL, _REFUSE, _ALLOW = 0x80000000, 0x00050000 | errno.EPERM, 0x7FFF0000
# Offsets in the kernel's struct seccomp_data.
_NUMBER, _ARCHITECTURE, _ARGUMENTS = 0, 4, 16


@cache
def filter_for(machine: str) -> bytes:
    if machine not in ARCHITECTURES:
        raise SandboxError(f"it runs on x86-64 and aarch64, not on {machine}")
    architecture = ARCHITECTURES[machine]
    program = [
        # A 64-bit process can also make 32-bit calls, whose numbers mean other things.
        _instruction(_LOAD, _ARCHITECTURE),
        _instruction(_JUMP_IF_EQUAL, architecture.audit_code, skip_if_true=1),
        _instruction(_RETURN, _KILL),
        _instruction(_LOAD, _NUMBER),
    ]
    for name, numbers in ALLOWED.items():
        if (number := numbers[architecture.column]) is not None:
            decision = _decision(CONDITIONS.get(name))
            program += [_instruction(_JUMP_IF_EQUAL, number, skip_if_false=len(decision))]
            program += decision
    return b"".join([*program, _instruction(_RETURN, _REFUSE)])


def _decision(condition: Condition | None) -> list[bytes]:
    if condition is None:
        return [_instruction(_RETURN, _ALLOW)]
    # The low half of the argument comes first, and holds every bit that a condition tests.
    return [
        _instruction(_LOAD, _ARGUMENTS + 8 * condition.argument),
        _instruction(_AND, condition.mask),
        *(
            _instruction(_JUMP_IF_EQUAL, value, skip_if_true=len(condition.values) - place)
            for place, value in enumerate(condition.values)
        ),
        _instruction(_RETURN, _REFUSE),
        _instruction(_RETURN, _ALLOW),
    ]


def _instruction(code: int, value: int, *, skip_if_true: int = 0, skip_if_false: int = 0) -> bytes:
    return struct.pack("=HBBI", code, skip_if_true, skip_if_false, value)
