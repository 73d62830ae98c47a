"""The parent's end of the channel and the log. Nothing that the child does can block it."""

import os
import select
from contextlib import suppress
from typing import NamedTuple

from arena.sandbox.errors import Died
from arena.sandbox.log import CappedLog

MAX_MESSAGE_BYTES = 32 * 1024
_HEADER_BYTES = 4
_PIPE_BYTES = 64 * 1024


class ChildEnds(NamedTuple):
    incoming: int
    outgoing: int
    log: int


class Pipes:
    def __init__(self, log: CappedLog) -> None:
        self._log = log
        child_incoming, self._outgoing = os.pipe()
        self._incoming, child_outgoing = os.pipe()
        self._printed, child_log = os.pipe()
        self.child_ends = ChildEnds(child_incoming, child_outgoing, child_log)
        self.hung_up = False
        self._unsent = b""
        self._received = b""
        self._poll = select.poll()
        self._poll.register(self._incoming, select.POLLIN)
        self._poll.register(self._printed, select.POLLIN)
        os.set_blocking(self._outgoing, False)
        os.set_blocking(self._printed, False)

    def send(self, message: bytes) -> None:
        self._unsent += len(message).to_bytes(_HEADER_BYTES) + message
        self._write()

    def take_message(self) -> bytes | None:
        """The next message, if all of it has come."""
        if len(self._received) < _HEADER_BYTES:
            return None
        length = int.from_bytes(self._received[:_HEADER_BYTES])
        if length > MAX_MESSAGE_BYTES:
            raise Died("wrote to a descriptor that is not its own")
        end = _HEADER_BYTES + length
        if len(self._received) < end:
            return None
        message, self._received = self._received[_HEADER_BYTES:end], self._received[end:]
        return message

    def pump(self, timeout_seconds: float) -> None:
        """Wait until some bytes can move, and move them."""
        for descriptor, _ in self._poll.poll(timeout_seconds * 1000):
            if descriptor == self._outgoing:
                self._poll.unregister(descriptor)
                self._write()
            elif not (chunk := os.read(descriptor, _PIPE_BYTES)):
                self._poll.unregister(descriptor)
                self.hung_up |= descriptor == self._incoming
            elif descriptor == self._incoming:
                self._received += chunk
            else:
                self._log.add(chunk)

    def close_child_ends(self) -> None:
        for descriptor in self.child_ends:
            os.close(descriptor)

    def drain_log(self) -> None:
        with suppress(BlockingIOError):
            self._log.add(os.read(self._printed, 16 * _PIPE_BYTES))

    def close(self) -> None:
        for descriptor in (self._outgoing, self._incoming, self._printed):
            os.close(descriptor)

    def _write(self) -> None:
        try:
            self._unsent = self._unsent[os.write(self._outgoing, self._unsent) :]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent = b""  # The child's exit will tell why.
        if self._unsent:
            self._poll.register(self._outgoing, select.POLLOUT)
