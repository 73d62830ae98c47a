"""Gathers what a program's process starts with: the harness, the kit's data and the source."""

import inspect
import re
from functools import cache
from pathlib import Path

from arena.judge import harness
from arena.sandbox import Job, sealed_file
from sitekit.decoding import decode
from solver.feedback import GREEN, GREY, YELLOW, feedback
from solver.table import table_for
from solver.words import ANSWERS, Rulebook

# One working folder for each rulebook, holding only a link to its guesses.
_FOLDERS = Path(__file__).with_name("folders")
_DECLARES_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")


def job_for(source: bytes, rulebook: Rulebook, clock_shift_seconds: int) -> Job:
    folder = _FOLDERS / rulebook
    table = _table_descriptor(rulebook)
    return Job(
        entry=Path(harness.__file__),
        arguments={
            # A declared encoding is left to the compiler, inside the sandbox.
            "source": source if _DECLARES_ENCODING.match(source) else decode(source),
            "clock_shift_seconds": clock_shift_seconds,
            "kit": {
                "answers": ANSWERS,
                "guesses": rulebook.guesses,
                "feedback_source": _feedback_source(),
                "table_descriptor": table,
            },
        },
        working_folder=folder,
        readable=(folder, folder / "wordlist.txt"),
        descriptors=(table,),
    )


@cache
def _feedback_source() -> str:
    """The kit runs the very function that the judge uses, without access to the project."""
    return f"GREEN, YELLOW, GREY = {(GREEN, YELLOW, GREY)!r}\n{inspect.getsource(feedback)}"


@cache
def _table_descriptor(rulebook: Rulebook) -> int:
    """The feedback table in a nameless file, which every program maps and none can change."""
    return sealed_file(table_for(rulebook).data)
