"""Gathers what a program's process starts with: the harness, the kit's data and the source."""

import inspect
import os
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from arena.judge import harness
from arena.sandbox import Job, SandboxError, sealed_file
from sitekit.decoding import decode
from solver.feedback import GREEN, GREY, YELLOW, feedback
from solver.hard_mode import known_greens, known_letters, obeying
from solver.rules import Rules
from solver.table import table_for
from solver.wordlist import ORIGINAL
from solver.words import Rulebook

_WORD_FILE = "wordlist.txt"
# The original list's working folders, each holding only a link to a rulebook's guesses.
_FOLDERS = Path(__file__).with_name("folders")
_DECLARES_ENCODING = re.compile(rb"(?:.*\n)?[ \t]*#.*coding[:=]")


@contextmanager
def job_for(source: bytes, rules: Rules, clock_shift_seconds: int) -> Iterator[Job]:
    with ExitStack() as cleanup:
        if rules.words == ORIGINAL:  # Most judgings, so theirs are made only once.
            folder, table = _FOLDERS / rules.rulebook, _table_descriptor(rules.rulebook)
        else:
            folder, table = _new_folder(rules, cleanup), _new_table(rules, cleanup)
        yield Job(
            entry=Path(harness.__file__),
            arguments={
                # Source that declares its encoding stays as bytes, for Python to decode in the
                # sandbox.
                "source": source if _DECLARES_ENCODING.match(source) else decode(source),
                "clock_shift_seconds": clock_shift_seconds,
                "kit": {
                    "answers": rules.answers,
                    "guesses": rules.guesses,
                    "feedback_source": _feedback_source(),
                    "hard_mode_source": _hard_mode_source() if rules.hard_mode else "",
                    "table_descriptor": table,
                },
            },
            working_folder=folder,
            readable=(folder, folder / _WORD_FILE),
            descriptors=(table,),
        )


def _new_folder(rules: Rules, cleanup: ExitStack) -> Path:
    try:
        folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="wordlesite-")))
        (folder / _WORD_FILE).write_text("\n".join([*rules.guesses, ""]), encoding="utf-8")
    except OSError as error:
        raise SandboxError(f"{_WORD_FILE} could not be written ({error.strerror})") from error
    return folder


def _new_table(rules: Rules, cleanup: ExitStack) -> int:
    descriptor = sealed_file(table_for(rules.rulebook, rules.words).data)
    cleanup.callback(os.close, descriptor)
    return descriptor


@cache
def _feedback_source() -> str:
    """The kit runs the very function that the judge uses, without access to the project."""
    return f"GREEN, YELLOW, GREY = {(GREEN, YELLOW, GREY)!r}\n{inspect.getsource(feedback)}"


@cache
def _hard_mode_source() -> str:
    """The source of the hard-mode rule, for the kit.

    It uses the colours that the feedback's source defines, so it must run after that.
    """
    imports = "from __future__ import annotations\nfrom collections import Counter\n"
    rule: list[Callable[..., object]] = [known_greens, known_letters, obeying]
    return imports + "".join(map(inspect.getsource, rule))


@cache
def _table_descriptor(rulebook: Rulebook) -> int:
    """The feedback table in a nameless file, which every program maps and none can change."""
    return sealed_file(table_for(rulebook, ORIGINAL).data)
