"""From what an organiser gave to an unsaved contest. The form and the API both come this way."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from arena.contests.words import Lists
from arena.models.contests import Contest

_TAKEN_AS_GIVEN = (
    *("name", "description", "closes_at", "repeat", "public", "rulebook", "hard_mode"),
    *("cpu_seconds", "max_program_bytes", "max_fuel", "runtimes", "word_list", "size"),
    *("rank_by", "coach_allowed"),
)


class OneListMissing(ValueError):
    """The form and the API each word this in the names of their own fields."""


class ListsOverlap(ValueError):
    """Its text says by how many words. The form and the API each add their own remedy."""


def draft_of(given: Mapping[str, Any], now: datetime) -> Contest:
    """It opens at once, unless a later time is given."""
    opens_at = max(given.get("opens_at") or now, now)
    return Contest(**{name: given[name] for name in _TAKEN_AS_GIVEN}, opens_at=opens_at)


def paired_lists(practice: Sequence[str] | None, sealed: Sequence[str] | None) -> Lists | None:
    """The organiser's own lists, or None if both are left to be drawn."""
    if practice is None and sealed is None:
        return None
    if practice is None or sealed is None:
        raise OneListMissing
    return Lists(practice, sealed)


def check_overlap(lists: Lists, *, may_overlap: bool) -> None:
    if not may_overlap and (overlap := lists.overlap()):
        raise ListsOverlap(f"{overlap} A program can memorise those.")


@cache
def known_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})
