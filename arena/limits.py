"""The judge's limits, as the operator has set them."""

from dataclasses import fields, replace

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
    own = {name: getattr(contest, name) for name in ("cpu_seconds", "max_program_bytes")}
    return replace(
        site, **{name: min(limit, getattr(site, name)) for name, limit in own.items() if limit}
    )
