"""Runs inside the sandbox: loads a program and puts the judge's questions to it.

This folder is all that the process sees of the project, so its imports are relative. A reply is
one of the tags below, a space and text.
"""

import marshal
import sys
from typing import TYPE_CHECKING, Any

from .chance import Chance, shift_clock
from .kit import build_kit
from .program import FILE_NAME, InvalidProgram, NotAWord, as_text, load, traceback_of

if TYPE_CHECKING:
    from arena.sandbox.launcher import Channel

OK = "ok"
INVALID = "invalid"
NOT_A_WORD = "not-a-word"
OUT_OF_MEMORY = "out-of-memory"
CRASHED = "crashed"

_MAX_REPLY_CHARACTERS = 6000
# Set aside, so that a program that fills its memory can still be reported.
_RESERVE_BYTES = 4 * 1024**2


def main(
    channel: "Channel", source: str | bytes, clock_shift_seconds: int, kit: dict[str, Any]
) -> None:
    reserve = [bytes(_RESERVE_BYTES)]

    def reply(tag: str, text: str = "") -> None:
        channel.send(f"{tag} {text[-_MAX_REPLY_CHARACTERS:]}".encode(errors="replace"))

    sys.modules["wordle"] = build_kit(**kit)
    shift_clock(clock_shift_seconds)
    chance = Chance()
    try:
        strategy = load(source)
        reply(OK)
        while True:
            history, candidates = marshal.loads(channel.receive())
            chance.seed(repr(history))
            reply(OK, as_text(strategy(history, candidates)))
    except BaseException as error:  # sys.exit() is a crash like any other.
        reserve.clear()
        reply(*failure_of(error, source))
    channel.receive()  # Stay, so that the parent can measure this process.


def failure_of(error: BaseException, source: str | bytes, path: str = FILE_NAME) -> tuple[str, str]:
    """The tag and the text that report an error."""
    if isinstance(error, InvalidProgram):
        return INVALID, str(error)
    if isinstance(error, NotAWord):
        return NOT_A_WORD, str(error)
    if isinstance(error, MemoryError):
        return OUT_OF_MEMORY, ""
    from .advice import advice_on  # Late, since only a crash needs it.

    return CRASHED, f"{traceback_of(error, source, path)}\n\n{advice_on(error)}".rstrip()
