"""One zip of all final sources, with a folder for each member."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, count
from pathlib import PurePosixPath
from tempfile import TemporaryFile
from zipfile import ZIP_DEFLATED, ZipFile

from django.http import FileResponse

from arena.marking.finals import Final, finals_of
from arena.models import Submission
from arena.models.contests import Contest

# Windows stops at 260 characters for a whole path, and most systems at 255 bytes for a name.
_MAX_NAME_CHARACTERS = 60
_KEPT_ENDING = 10
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)


def sources_zip(contest: Contest) -> FileResponse:
    """It is written to disk one program at a time, so memory does not grow with the class."""
    packed = TemporaryFile()  # noqa: SIM115 (the response closes it)
    taken: set[str] = set()
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for final in finals_of(contest):
            folder = distinct_name(safe_name(_label(final)) or "member", taken)
            for name, content in _files_of(final.program):
                archive.writestr(f"{folder}/{name}", content)
    packed.seek(0)
    name = f"contest-{contest.pk}-sources.zip"
    return FileResponse(packed, as_attachment=True, filename=name, content_type="application/zip")


def safe_name(text: str) -> str:
    """A file's or folder's name that every system takes. It may be empty."""
    kept = "".join(
        each if unicodedata.category(each)[0] in "LMN" or each in "._" else "-"
        for each in unicodedata.normalize("NFKC", text)
    )
    name = re.sub("-+", "-", kept).strip(".-")
    if len(name) > _MAX_NAME_CHARACTERS:  # The middle goes, since the end may be a suffix.
        name = name[: _MAX_NAME_CHARACTERS - _KEPT_ENDING] + name[-_KEPT_ENDING:]
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def distinct_name(name: str, taken: set[str], suffix: str = "") -> str:
    """The name, with a number if a disk that ignores case has it already. Adds it to `taken`."""
    choices = chain([name + suffix], (f"{name}-{number}{suffix}" for number in count(2)))
    free = next(each for each in choices if _without_case(each) not in taken)
    taken.add(_without_case(free))
    return free


def _without_case(name: str) -> str:
    # Windows compares capitals, where i and the dotless i are one. A Mac folds case.
    return unicodedata.normalize("NFD", name.upper().casefold())


def _label(final: Final) -> str:
    row = final.roster_row
    return f"{row.identifier} {row.name}" if row else str(final.member)


def _files_of(program: Submission) -> Iterator[tuple[str, bytes]]:
    # A query of its own, since `program.source` would keep every member's bytes until the end.
    stored = Submission.objects.filter(pk=program.pk).values_list(
        "source__content", "attached_source__filename", "attached_source__content"
    )
    for content, attached_name, attached in stored:
        name = "bot.wasm" if program.is_module else "bot.py"
        yield name, bytes(content)
        if attached is not None:
            path = PurePosixPath(safe_name(attached_name) or "source")
            yield distinct_name(path.stem, {name}, path.suffix), bytes(attached)
