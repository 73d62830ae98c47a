"""Runs the filter of each architecture in a small interpreter, since a machine has only one."""

import os
import struct

import pytest

from arena.sandbox.seccomp import filter_for
from arena.sandbox.syscalls import ALLOWED, ARCHITECTURES

ALLOW, REFUSE, KILL = 0x7FFF0000, 0x00050001, 0x80000000
OPENAT = {"x86_64": 257, "aarch64": 56}
# socket, clone, execve, kill, ptrace, prctl, unlinkat, io_uring_setup, clone3, openat2
DANGEROUS = {
    "x86_64": [41, 56, 59, 62, 101, 157, 263, 425, 435, 437],
    "aarch64": [198, 220, 221, 129, 117, 167, 35, 425, 435, 437],
}

pytestmark = [pytest.mark.parametrize("machine", ARCHITECTURES), pytest.mark.slow]


def decide(machine, number, *arguments, audit_code=None):
    audit_code = audit_code or ARCHITECTURES[machine].audit_code
    call = struct.pack("<II7Q", number, audit_code, 0, *(*arguments, 0, 0, 0, 0, 0, 0)[:6])
    skip = held = 0
    for code, if_true, if_false, value in struct.iter_unpack("=HBBI", filter_for(machine)):
        if skip:
            skip -= 1
        elif code == 0x20:
            [held] = struct.unpack_from("<I", call, value)
        elif code == 0x54:
            held &= value
        elif code == 0x15:
            skip = if_true if held == value else if_false
        else:
            return value
    return None


def test_only_the_listed_calls_pass(machine):
    listed = {numbers[ARCHITECTURES[machine].column] for numbers in ALLOWED.values()}
    passing = {number for number in range(600) if decide(machine, number) == ALLOW}
    assert len(listed - passing - {None}) == 1  # ioctl, for which 0 is not a listed request
    assert passing <= listed
    assert {decide(machine, number) for number in DANGEROUS[machine]} == {REFUSE}


def test_arguments_are_checked(machine):
    assert decide(machine, OPENAT[machine], 0, 0, os.O_RDONLY | os.O_CLOEXEC) == ALLOW
    assert decide(machine, OPENAT[machine], 0, 0, os.O_RDONLY | os.O_TRUNC) == REFUSE


def test_calls_under_another_numbering_do_not_pass(machine):
    i386, x32_bit = 0x40000003, 0x40000000
    assert decide(machine, OPENAT[machine], audit_code=i386) == KILL
    assert decide(machine, OPENAT[machine] | x32_bit) == REFUSE
