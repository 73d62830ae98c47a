"""A module's standard input and output, which behave as pipes to the judge would."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from . import endings

if TYPE_CHECKING:
    from arena.sandbox.launcher import Channel

_MAX_LINE_BYTES = 1000


class Dialogue:
    def __init__(self, channel: "Channel", opening: bytes, fuel_spent: Callable[[], int]) -> None:
        self._channel, self._fuel_spent = channel, fuel_spent
        self._unread, self._line = bytearray(opening), b""
        self._owes_a_reply = False
        self._question = b""
        self._chance: random.Random | None = None
        self.nanoseconds_on_question = 0

    def read_into(self, buffer: memoryview) -> int:
        count = min(len(buffer), len(self._unread))
        buffer[:count] = self._unread[:count]
        del self._unread[:count]
        return count

    def await_input(self) -> None:
        if self._unread:
            return
        if self._owes_a_reply:
            raise endings.Ending(endings.NO_REPLY)
        self._take_question()

    def write(self, output: bytes) -> None:
        *lines, self._line = (self._line + output).split(b"\n")
        if len(self._line) > _MAX_LINE_BYTES:
            lines.append(self._line)
        for line in filter(bytes.strip, lines):
            if not self._owes_a_reply:
                self._take_question()
            text = line[:_MAX_LINE_BYTES].decode(errors="replace")
            endings.send(self._channel, endings.OK, f"{self._fuel_spent()} {text}")
            self._owes_a_reply = False

    def random_bytes(self, count: int) -> bytes:
        """Seeded by the question, so that a module which guesses at random repeats its guess."""
        self._chance = self._chance or random.Random(self._question)
        return self._chance.randbytes(count)

    def _take_question(self) -> None:
        self._question, self._chance = self._channel.receive(), None
        self.nanoseconds_on_question = 0
        self._unread += self._question
        self._owes_a_reply = True
