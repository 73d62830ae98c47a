"""The bytes behind a module's memory and its heap of objects, which share one allowance.

Left to itself, wasmtime reserves the whole allowance for each of the two, and tells nobody when it
refuses to grow one. Its C interface lets the host supply both, which its Python classes do not.
"""

import ctypes
import mmap
from typing import Any

import wasmtime
from wasmtime import _bindings as c_api

_LINEAR_MEMORY = 0  # The other kind is the heap of exceptions, references and collected objects.
_DONE = 0
_ADDRESSABLE_BYTES = 4 * 1024**3


class Room:
    """One mapping. The memory grows up from its start, and the heap down from its end."""

    def __init__(self, max_bytes: int) -> None:
        self._max_bytes = max_bytes
        self._start = self._memory_bytes = self._heap_bytes = 0
        self._callbacks: list[object] = []  # C holds no reference that would keep them alive.
        self.has_refused = False

    def serve(self, config: wasmtime.Config) -> None:
        # With nothing reserved and no guard, the compiled code checks every address itself.
        config.memory_reservation = config.memory_guard_size = 0
        config.memory_reservation_for_growth = 0
        config.memory_may_move = True
        create = self._kept(c_api.wasmtime_new_memory_callback_t(self._create))
        creator = c_api.wasmtime_memory_creator_t(new_memory=create)
        c_api.wasmtime_config_host_memory_creator_set(config.ptr(), ctypes.byref(creator))

    def open(self) -> None:
        """Called after compiling, which needs the address space first."""
        try:
            self._mapping = mmap.mmap(-1, self._max_bytes, mmap.MAP_PRIVATE)
        except OSError:
            raise MemoryError from None
        self._start = ctypes.addressof(ctypes.c_char.from_buffer(self._mapping))

    def _create(self, _: object, request: Any, made: Any) -> int:
        is_memory = request[0].kind == _LINEAR_MEMORY
        place = self._place_memory if is_memory else self._place_heap
        grow = self._grow_memory if is_memory else self._grow_heap

        def describe(_: object, size: Any, capacity: Any) -> int:
            address, size[0] = place()
            # wasmtime expects a memory to stay where it is until it passes its capacity.
            capacity[0] = _ADDRESSABLE_BYTES if is_memory else size[0]
            return address

        made[0] = c_api.wasmtime_linear_memory_t(
            get_memory=self._kept(c_api.wasmtime_memory_get_callback_t(describe)),
            grow_memory=self._kept(c_api.wasmtime_memory_grow_callback_t(grow)),
        )
        return grow(None, request[0].minimum)

    def _place_memory(self) -> tuple[int, int]:
        return self._start, self._memory_bytes

    def _place_heap(self) -> tuple[int, int]:
        return self._start + self._max_bytes - self._heap_bytes, self._heap_bytes

    def _grow_memory(self, _: object, size: int) -> int:
        if size + self._heap_bytes > self._max_bytes:
            return self._refuse()
        self._memory_bytes = size
        return _DONE

    def _grow_heap(self, _: object, size: int) -> int:
        if size + self._memory_bytes > self._max_bytes:
            return self._refuse()
        old_address, old_size = self._place_heap()
        self._heap_bytes = size
        address, _ = self._place_heap()
        ctypes.memmove(address, old_address, old_size)
        left_behind = max(address + old_size, old_address)
        ctypes.memset(left_behind, 0, old_address + old_size - left_behind)
        return _DONE

    def _refuse(self) -> int:
        self.has_refused = True
        return ctypes.addressof(c_api.wasmtime_error_new(b"no room is left").contents)

    def _kept(self, callback: object) -> object:
        self._callbacks.append(callback)
        return callback
