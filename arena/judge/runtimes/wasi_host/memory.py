"""The module's memory, as the host's calls read and write it."""

import struct

import wasmtime

_BUFFER = struct.Struct("<II")  # where it starts, and its length


class BadAddress(Exception):
    pass


class Memory:
    def __init__(self, store: wasmtime.Store) -> None:
        self._store = store
        self._memory: wasmtime.Memory | None = None
        self._bytes = memoryview(b"")

    def attach(self, memory: wasmtime.Memory) -> None:
        self._memory = memory

    def size(self) -> int:
        return self._memory.data_len(self._store) if self._memory else 0

    def at(self, address: int, length: int) -> memoryview:
        end = address + length
        # It only grows, and in place, so the view of it is renewed only when it falls short.
        if end > len(self._bytes) and self._memory and self.size():
            self._bytes = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        if min(address, length) < 0 or end > len(self._bytes):
            raise BadAddress
        return self._bytes[address:end]

    def write(self, address: int, layout: str, *values: int) -> None:
        packed = struct.pack(layout, *values)
        self.at(address, len(packed))[:] = packed

    def buffers(self, address: int, count: int) -> list[memoryview]:
        return [
            self.at(*each) for each in _BUFFER.iter_unpack(self.at(address, count * _BUFFER.size))
        ]
