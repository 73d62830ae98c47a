"""WASI preview 1, for a world with three streams and a clock, and no files or network."""

import os
import struct
from collections.abc import Callable

from . import endings
from .dialogue import Dialogue
from .memory import BadAddress, Memory

WASI = "wasi_snapshot_preview1"

_SUCCESS, _BAD_DESCRIPTOR, _FAULT, _INVALID, _NOT_SEEKABLE = 0, 8, 21, 28, 70
_INPUT, _OUTPUT, _LOG = _STREAMS = range(3)
_MAX_BUFFERS = 1024
_MAX_WRITE_BYTES = 64 * 1024
_PROGRAM_NAME = b"bot\0"
# The streams pose as a terminal, so that C flushes its standard output at each line.
_CHARACTER_DEVICE, _READ_AND_WRITE = 2, 0b100_0010
_WALL_CLOCK = _SLEEP = 0
_START_NANOSECONDS, _TICK_NANOSECONDS = 1_624_060_800 * 10**9, 100_000
_SUBSCRIPTION = struct.Struct("<QB7xI4xQ8xH6x")  # its mark, kind, clock, timeout and flags
_EVENT_BYTES = 32

_FOUR = "i32 i32 i32 i32 -> i32"
_TWO = "i32 i32 -> i32"
_SIGNATURES = {
    **dict.fromkeys(("fd_read", "fd_write", "poll_oneoff"), _FOUR),
    **dict.fromkeys(("args_get", "args_sizes_get", "environ_get", "environ_sizes_get"), _TWO),
    **dict.fromkeys(("clock_res_get", "fd_fdstat_get", "fd_filestat_get", "random_get"), _TWO),
    "clock_time_get": "i32 i64 i32 -> i32",
    "proc_exit": "i32 ->",
    "sched_yield": "-> i32",
}
# Zig tries these on a stream first, and reads or writes in order only if told that it is a pipe.
_SEEKING = ("fd_pread", "fd_pwrite", "fd_seek", "fd_tell")
# All the others name a descriptor, and none that they could use is open.
_REFUSED = (
    "fd_advise fd_allocate fd_close fd_datasync fd_fdstat_set_flags fd_fdstat_set_rights "
    "fd_filestat_set_size fd_filestat_set_times fd_prestat_dir_name "
    "fd_prestat_get fd_readdir fd_renumber fd_sync "
    "path_create_directory path_filestat_get path_filestat_set_times path_link path_open "
    "path_readlink path_remove_directory path_rename path_symlink path_unlink_file proc_raise "
    "sock_accept sock_recv sock_send sock_shutdown"
)


class Calls:
    def __init__(self, memory: Memory, dialogue: Dialogue) -> None:
        self._memory, self._dialogue = memory, dialogue
        self._uptime_nanoseconds = 0

    def find(self, name: str, signature: str) -> Callable[..., int] | None:
        if name in _REFUSED.split() and signature.endswith("-> i32"):
            return lambda *_: _BAD_DESCRIPTOR
        if name in _SEEKING and signature.startswith("i32") and signature.endswith("-> i32"):
            return lambda stream, *_: _NOT_SEEKABLE if stream in _STREAMS else _BAD_DESCRIPTOR
        if _SIGNATURES.get(name) != signature:
            return None
        call: Callable[..., int | None] = getattr(self, name)

        def guarded(*arguments: int) -> int:
            try:
                return call(*arguments) or _SUCCESS
            except BadAddress:
                return _FAULT

        return guarded

    def fd_read(self, stream: int, buffers: int, count: int, result: int) -> int:
        if stream != _INPUT or count > _MAX_BUFFERS:
            return _BAD_DESCRIPTOR if stream != _INPUT else _INVALID
        room = self._memory.buffers(buffers, count)
        if any(room):
            self._dialogue.await_input()
        self._memory.write(result, "<I", sum(map(self._dialogue.read_into, room)))
        return _SUCCESS

    def fd_write(self, stream: int, buffers: int, count: int, result: int) -> int:
        if stream not in (_OUTPUT, _LOG) or count > _MAX_BUFFERS:
            return _INVALID if stream in (_OUTPUT, _LOG) else _BAD_DESCRIPTOR
        output = b""
        for buffer in self._memory.buffers(buffers, count):
            output += buffer[: _MAX_WRITE_BYTES - len(output)]
        self._memory.write(result, "<I", len(output))
        if stream == _OUTPUT:
            self._dialogue.write(output)
        else:
            os.write(_LOG, output)
        return _SUCCESS

    def fd_fdstat_get(self, stream: int, result: int) -> int:
        if stream not in _STREAMS:
            return _BAD_DESCRIPTOR
        self._memory.write(result, "<B7xQQ", _CHARACTER_DEVICE, _READ_AND_WRITE, 0)
        return _SUCCESS

    def fd_filestat_get(self, stream: int, result: int) -> int:
        if stream not in _STREAMS:
            return _BAD_DESCRIPTOR
        # Its device, inode, type and links. Its size and times are zero.
        self._memory.write(result, "<QQB7xQ32x", 0, stream, _CHARACTER_DEVICE, 1)
        return _SUCCESS

    def args_sizes_get(self, count: int, size: int) -> None:
        self._memory.write(count, "<I", 1)
        self._memory.write(size, "<I", len(_PROGRAM_NAME))

    def args_get(self, pointers: int, text: int) -> None:
        self._memory.at(text, len(_PROGRAM_NAME))[:] = _PROGRAM_NAME
        self._memory.write(pointers, "<I", text)

    def environ_sizes_get(self, count: int, size: int) -> None:
        self._memory.write(count, "<I", 0)
        self._memory.write(size, "<I", 0)

    def environ_get(self, _pointers: int, _text: int) -> None:
        """There is nothing to write."""

    def clock_res_get(self, _clock: int, result: int) -> None:
        self._memory.write(result, "<Q", _TICK_NANOSECONDS)

    def clock_time_get(self, clock: int, _precision: int, result: int) -> None:
        """A simulated clock, which each call moves on by one tick.

        The date is reset for each question, so a program that seeds from the time behaves the same
        on every run.
        """
        self._let_pass(_TICK_NANOSECONDS)
        self._memory.write(result, "<Q", self._time_on(clock) % 2**64)

    def poll_oneoff(self, subscriptions: int, events: int, count: int, result: int) -> int:
        """Streams are always ready, and a sleep passes at once, moving both clocks."""
        if not 0 < count <= _MAX_BUFFERS:
            return _INVALID
        wanted = bytes(self._memory.at(subscriptions, count * _SUBSCRIPTION.size))
        waits = [
            (mark, kind, self._wait_for(clock, timeout, is_absolute) if kind == _SLEEP else 0)
            for mark, kind, clock, timeout, is_absolute in _SUBSCRIPTION.iter_unpack(wanted)
        ]
        shortest = min(wait for *_, wait in waits)
        self._let_pass(shortest)
        ready = [(mark, kind) for mark, kind, wait in waits if wait == shortest]
        for place, (mark, kind) in enumerate(ready):
            self._memory.write(events + place * _EVENT_BYTES, "<QHB21x", mark, _SUCCESS, kind)
        self._memory.write(result, "<I", len(ready))
        return _SUCCESS

    def random_get(self, address: int, length: int) -> None:
        buffer = self._memory.at(address, length)
        for start in range(0, length, _MAX_WRITE_BYTES):
            part = buffer[start : start + _MAX_WRITE_BYTES]
            part[:] = self._dialogue.random_bytes(len(part))

    def sched_yield(self) -> None:
        """There is nobody to yield to."""

    def proc_exit(self, status: int) -> None:
        raise endings.Ending(endings.EXITED, str(status))

    def _time_on(self, clock: int) -> int:
        if clock == _WALL_CLOCK:
            return _START_NANOSECONDS + self._dialogue.nanoseconds_on_question
        return self._uptime_nanoseconds

    def _wait_for(self, clock: int, timeout: int, is_absolute: bool) -> int:
        return max(timeout - self._time_on(clock), 0) if is_absolute else timeout

    def _let_pass(self, nanoseconds: int) -> None:
        self._uptime_nanoseconds += nanoseconds
        self._dialogue.nanoseconds_on_question += nanoseconds
