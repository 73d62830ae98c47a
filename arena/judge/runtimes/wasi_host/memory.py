"""The module's memory, as the host's calls read and write it."""

import struct

from .room import Room

_BUFFER = struct.Struct("<II")  # where it starts, and its length


class BadAddress(Exception):
    pass


class Memory:
    def __init__(self, room: Room) -> None:
        self._room = room

    def at(self, address: int, length: int) -> memoryview:
        memory, end = self._room.memory, address + length
        if min(address, length) < 0 or end > len(memory):
            raise BadAddress
        return memory[address:end]

    def write(self, address: int, layout: str, *values: int) -> None:
        packed = struct.pack(layout, *values)
        self.at(address, len(packed))[:] = packed

    def buffers(self, address: int, count: int) -> list[memoryview]:
        return [
            self.at(*each) for each in _BUFFER.iter_unpack(self.at(address, count * _BUFFER.size))
        ]
