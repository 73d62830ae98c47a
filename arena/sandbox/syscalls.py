"""The system calls that a confined process may make. Any other fails with EPERM."""

import os
from typing import NamedTuple


class Architecture(NamedTuple):
    audit_code: int
    column: int  # in ALLOWED


class Condition(NamedTuple):
    """The call is allowed only if this argument, under the mask, is one of the values."""

    argument: int
    values: tuple[int, ...]
    mask: int = 0xFFFFFFFF


ARCHITECTURES = {
    "x86_64": Architecture(0xC000003E, column=0),
    "aarch64": Architecture(0xC00000B7, column=1),
}

# Each call's number on x86-64 and on aarch64, which lacks the older ones.
ALLOWED: dict[str, tuple[int, int | None]] = {
    # Descriptors that it already has
    "read": (0, 63),
    "readv": (19, 65),
    "pread64": (17, 67),
    "write": (1, 64),
    "writev": (20, 66),
    "lseek": (8, 62),
    "close": (3, 57),
    "dup": (32, 23),
    "dup2": (33, None),
    "dup3": (292, 24),
    "fcntl": (72, 25),
    "ioctl": (16, 29),
    # Finding and opening files; Landlock decides which
    "open": (2, None),
    "openat": (257, 56),
    "getdents64": (217, 61),
    "getcwd": (79, 17),
    "stat": (4, None),
    "lstat": (6, None),
    "fstat": (5, 80),
    "newfstatat": (262, 79),
    "statx": (332, 291),
    "access": (21, None),
    "faccessat": (269, 48),
    "faccessat2": (439, 439),
    "readlink": (89, None),
    "readlinkat": (267, 78),
    # Its own memory
    "brk": (12, 214),
    "mmap": (9, 222),
    "mremap": (25, 216),
    "mprotect": (10, 226),
    "munmap": (11, 215),
    "madvise": (28, 233),
    "futex": (202, 98),
    # Clocks and waiting
    "clock_gettime": (228, 113),
    "clock_getres": (229, 114),
    "gettimeofday": (96, 169),
    "time": (201, None),
    "times": (100, 153),
    "getrusage": (98, 165),
    "nanosleep": (35, 101),
    "clock_nanosleep": (230, 115),
    "poll": (7, None),
    "ppoll": (271, 73),
    "select": (23, None),
    "pselect6": (270, 72),
    "sched_yield": (24, 124),
    "restart_syscall": (219, 128),
    # Its own signal handlers and alarms
    "rt_sigaction": (13, 134),
    "rt_sigprocmask": (14, 135),
    "rt_sigreturn": (15, 139),
    "sigaltstack": (131, 132),
    "alarm": (37, None),
    "setitimer": (38, 103),
    "getitimer": (36, 102),
    # Facts about itself and the machine
    "getpid": (39, 172),
    "getppid": (110, 173),
    "gettid": (186, 178),
    "getuid": (102, 174),
    "geteuid": (107, 175),
    "getgid": (104, 176),
    "getegid": (108, 177),
    "prlimit64": (302, 261),
    "sched_getaffinity": (204, 123),
    "sysinfo": (99, 179),
    "uname": (63, 160),
    "getrandom": (318, 278),
    # Leaving
    "exit": (60, 93),
    "exit_group": (231, 94),
}

# Before Linux 6.2, Landlock misses a truncation by an open that does not ask to write.
_OPEN_MASK = os.O_ACCMODE | os.O_TRUNC
_OPEN_MODES = (os.O_RDONLY, os.O_WRONLY, os.O_RDWR, os.O_WRONLY | os.O_TRUNC)

_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_DUPFD_CLOEXEC = 0, 1, 2, 3, 1030
_TCGETS, _FIONCLEX, _FIOCLEX = 0x5401, 0x5450, 0x5451
_MAP_SHARED = 1

CONDITIONS = {
    "open": Condition(1, _OPEN_MODES, _OPEN_MASK),
    "openat": Condition(2, _OPEN_MODES, _OPEN_MASK),
    # Other commands lock files, set their attributes, or have the kernel signal a process.
    "fcntl": Condition(1, (_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_DUPFD_CLOEXEC)),
    "ioctl": Condition(1, (_TCGETS, _FIONCLEX, _FIOCLEX)),
    # Shared pages stay in use while any part of them is mapped, beyond the memory limit.
    "mmap": Condition(3, (0,), _MAP_SHARED),
    # Process 0 is the caller.
    "prlimit64": Condition(0, (0,)),
}
