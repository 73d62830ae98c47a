"""What each format's reader hands on, and the limits that they share."""

import re
from itertools import islice
from typing import NamedTuple

from arena.judge.rulings import Rejection, Verdict
from arena.judge.verification import WrittenGame

# Ten times what the wordiest line format needs.
MAX_LINES = 50_000
_FILLED_LINE = re.compile(r"^[^\S\n]*+.+", re.MULTILINE)


class Reading(NamedTuple):
    games: list[WrittenGame]
    skipped: list[tuple[int, str]]  # Each line's number and text.
    branches: bool  # Whether games share their first guesses, rather than each standing whole.


def filled_lines(text: str, first_number: int = 1) -> list[tuple[int, str]]:
    """The lines that are not blank, with their numbers."""
    matches = list(islice(_FILLED_LINE.finditer(text), MAX_LINES + 1))
    if len(matches) > MAX_LINES:
        raise Rejection(Verdict.INVALID_FILE, f"The file has more than {MAX_LINES:,} lines.")
    lines = []
    number, offset = first_number, 0
    for match in matches:
        number += text.count("\n", offset, match.start())
        offset = match.start()
        lines.append((number, match[0]))
    return lines


def too_deep(max_levels: int) -> Rejection:
    return Rejection(Verdict.INVALID_FILE, f"The tree is more than {max_levels} levels deep.")
