"""The judge's limits, as the operator has set them."""

from dataclasses import fields, replace
from typing import Any

from django.conf import settings

from arena.judge import Limits
from arena.models import Board


def configured_limits() -> Limits:
    return Limits(
        **{field.name: getattr(settings, f"ARENA_{field.name.upper()}") for field in fields(Limits)}
    )


def limits_on(board: Board) -> Limits:
    """A contest may lower the site's."""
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
