"""Contests that repeat, and the monthly one that every site has."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from dateutil.relativedelta import relativedelta
from django.db import IntegrityError, transaction
from django.utils import timezone

from arena.contests.carrying import carry_members
from arena.contests.organising import open_round
from arena.contests.standings import Standing
from arena.contests.words import COMPETITION_CPU_SECONDS, COMPETITION_SIZE, largest_size
from arena.models.contests import Contest, Repeat
from solver.words import Rulebook
from wordlists.models import ORIGINAL_KEY

MONTHLY_TERMS = {"size": COMPETITION_SIZE, "cpu_seconds": COMPETITION_CPU_SECONDS}

_PERIODS = {Repeat.WEEKLY: relativedelta(weeks=1), Repeat.MONTHLY: relativedelta(months=1)}
# A deadline that is nearer than this when a round opens is skipped.
_SHORTEST_ROUNDS = {Repeat.WEEKLY: timedelta(days=1), Repeat.MONTHLY: timedelta(days=7)}
_INHERITED = (
    *("series", "name", "description", "organiser", "by_the_house", "public", "invite_code"),
    *("repeat", "rulebook", "hard_mode", "rank_by", "coach_allowed", "word_list", "size"),
    *("cpu_seconds", "max_program_bytes", "max_fuel", "runtimes"),
)


def start_the_monthly_contest(now: datetime) -> None:
    """Once in a site's life: one that an admin has ended stays ended."""
    if Contest.objects.filter(by_the_house=True).exists():
        return
    first_of_the_month = timezone.localtime(now, timezone.get_default_timezone()).replace(
        day=1, hour=0, minute=0, second=0, microsecond=0
    )
    earliest = now + _SHORTEST_ROUNDS[Repeat.MONTHLY]
    draft = Contest(
        name="Monthly contest",
        by_the_house=True,
        public=True,
        opens_at=now,
        closes_at=deadline_after(first_of_the_month, Repeat.MONTHLY, earliest),
        repeat=Repeat.MONTHLY,
        rulebook=Rulebook.GOLF.value,
        word_list_id=ORIGINAL_KEY,
        **MONTHLY_TERMS,
    )
    # Of machines that start together, a constraint lets only one do it.
    with suppress(IntegrityError), transaction.atomic():
        open_round(draft, now)


def open_next_round(closed: Contest, standings: Sequence[Standing], now: datetime) -> None:
    """The caller holds the series' lock."""
    series, repeat = closed.series, Repeat(closed.repeat)
    earliest = max(series.latest_deadline, now + _SHORTEST_ROUNDS[repeat])
    deadline = deadline_after(series.first_deadline, repeat, earliest, series.time_zone)
    series.latest_deadline = deadline
    series.save(update_fields=["latest_deadline"])
    terms = {field: getattr(closed, field) for field in _INHERITED}
    draft = Contest(
        **terms | (MONTHLY_TERMS if closed.by_the_house else {}),
        previous=closed,
        round_number=closed.round_number + 1,
        opens_at=closed.last_deadline,
        closes_at=deadline,
    )
    draft.size = min(draft.size, largest_size(closed.word_list))
    carry_members(closed, standings, open_round(draft, now), now)


def deadline_after(
    last: datetime, repeat: Repeat, earliest: datetime, time_zone: str = ""
) -> datetime:
    """The first deadline after `earliest` that is a whole number of weeks or months from `last`.

    It is counted by the wall clock of `time_zone`, or of the site.
    """
    zone = ZoneInfo(time_zone) if time_zone else timezone.get_default_timezone()
    start = last.astimezone(zone)
    deadlines = ((start + _PERIODS[repeat] * periods).astimezone(UTC) for periods in count(1))
    return next(deadline for deadline in deadlines if deadline > earliest)
