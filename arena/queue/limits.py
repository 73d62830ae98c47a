"""The judge's limits, as the operator has set them."""

from dataclasses import fields, replace
from typing import Any

from django.conf import settings

from arena.judge import Limits
from arena.models import Board
from solver.wordlist import EVERY_WORD, WordList

# The open board has over five times the answers, and even the example programs take minutes on it.
OPEN_BOARD_TIME_FACTOR = 3


def configured_limits() -> Limits:
    return Limits(
        **{field.name: getattr(settings, f"ARENA_{field.name.upper()}") for field in fields(Limits)}
    )


def limits_for(words: WordList) -> Limits:
    site = configured_limits()
    factor = OPEN_BOARD_TIME_FACTOR if words is EVERY_WORD else 1
    return replace(
        site, cpu_seconds=site.cpu_seconds * factor, wall_seconds=site.wall_seconds * factor
    )


def limits_on(board: Board) -> Limits:
    """The open board allows more time, and a contest may lower the site's limits."""
    if board.is_open:
        return limits_for(board.words)
    site, contest = configured_limits(), board.contest
    if contest is None:
        return site
    own: dict[str, Any] = {
        "cpu_seconds": contest.cpu_seconds,
        "max_program_bytes": contest.max_program_bytes,
        "max_module_bytes": contest.max_program_bytes,
        "max_fuel": contest.max_fuel,
    }
    return replace(
        site, **{name: min(limit, getattr(site, name)) for name, limit in own.items() if limit}
    )
