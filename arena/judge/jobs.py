"""Gathers what a program's process starts with: the harness, the kit's data and the source."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from arena.judge import harness
from arena.judge.harness_inputs import WORD_FILE, kit_contents, source_to_load
from arena.sandbox import Job, SandboxError, sealed_file
from solver.rules import Rules
from solver.table import table_for
from solver.wordlist import ORIGINAL
from solver.words import Rulebook

# The original list's working folders, each holding only a link to a rulebook's guesses.
_FOLDERS = Path(__file__).with_name("folders")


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
                "source": source_to_load(source),
                "clock_shift_seconds": clock_shift_seconds,
                "kit": {**kit_contents(rules), "table_descriptor": table},
            },
            working_folder=folder,
            readable=(folder, folder / WORD_FILE),
            descriptors=(table,),
        )


def _new_folder(rules: Rules, cleanup: ExitStack) -> Path:
    try:
        folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="wordlesite-")))
        (folder / WORD_FILE).write_text("\n".join([*rules.guesses, ""]), encoding="utf-8")
    except OSError as error:
        raise SandboxError(f"{WORD_FILE} could not be written ({error.strerror})") from error
    return folder


def _new_table(rules: Rules, cleanup: ExitStack) -> int:
    descriptor = sealed_file(table_for(rules.rulebook, rules.words).data)
    cleanup.callback(os.close, descriptor)
    return descriptor


@cache
def _table_descriptor(rulebook: Rulebook) -> int:
    """The feedback table in a nameless file, which every program maps and none can change."""
    return sealed_file(table_for(rulebook, ORIGINAL).data)
