"""Makes text from a bot fit to store, and to show on a page or a terminal."""

import re
import sys
from dataclasses import replace
from pathlib import Path

from arena.judge.rulings import Ruling
from arena.sandbox.readable import NUMPY, STANDARD_LIBRARY

_PROJECT = Path(__file__).parents[2]
_SERVER_FOLDERS = {
    str(spelling)
    for folder in (_PROJECT, NUMPY.parent, STANDARD_LIBRARY, sys.prefix, sys.base_prefix)
    for spelling in (folder, Path(folder).resolve())
} - {"/"}
_SERVER_PATH = re.compile(
    rf"(?:{'|'.join(map(re.escape, sorted(_SERVER_FOLDERS, key=len, reverse=True)))})(?:/|\b)"
)
# Control characters, halves of surrogate pairs, and the mark for bytes that were not text.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffd]")


def cleaned(ruling: Ruling) -> Ruling:
    notes = tuple(map(clean, ruling.notes))
    return replace(ruling, message=clean(ruling.message), log=clean(ruling.log), notes=notes)


def clean(text: str) -> str:
    """The result is never longer in bytes than what the bot wrote, so a cap still holds."""
    return _UNPRINTABLE.sub("?", _SERVER_PATH.sub("", text).replace("\r", "\n"))
