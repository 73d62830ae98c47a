"""What the host tells the judge: one of these tags, a space and text."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from arena.sandbox.launcher import Channel

OK = "ok"
INVALID = "invalid"
NO_RUNTIME = "no-runtime"
OUT_OF_MEMORY = "out-of-memory"
OUT_OF_FUEL = "out-of-fuel"
NO_REPLY = "no-reply"
EXITED = "exited"
TRAPPED = "trapped"

_MAX_CHARACTERS = 4000


class Ending(Exception):
    """Takes a tag other than OK, and perhaps its text."""


def send(channel: "Channel", tag: str, text: str = "") -> None:
    channel.send(f"{tag} {text[:_MAX_CHARACTERS]}".encode(errors="replace"))
