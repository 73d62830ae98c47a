"""Runs inside the sandbox: loads a program and puts the judge's questions to it.

This folder is all that the process sees of the project, so its imports are relative. A reply is
one of the tags below, a space and text.
"""

import marshal
import sys
from typing import TYPE_CHECKING, Any

from .chance import Chance, shift_clock
from .kit import build_kit
from .program import InvalidProgram, NotAWord, as_text, load, traceback_of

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
    except InvalidProgram as fault:
        reply(INVALID, str(fault))
    except NotAWord as fault:
        reply(NOT_A_WORD, str(fault))
    except MemoryError:
        reserve.clear()
        reply(OUT_OF_MEMORY)
    except BaseException as error:  # sys.exit() is a crash like any other.
        reserve.clear()
        from .advice import advice_on  # Late, since only a crash needs it.

        reply(CRASHED, f"{traceback_of(error, source)}\n\n{advice_on(error)}".rstrip())
    channel.receive()  # Stay, so that the parent can measure this process.
