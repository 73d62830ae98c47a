"""Contests that repeat, and the monthly one that every site has."""

import calendar
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime, timedelta

from django.db import IntegrityError, transaction
from django.utils import timezone

from arena.contests.organising import open_round
from arena.contests.standings import Standing
from arena.contests.words import DEFAULT_SIZE, largest_size
from arena.entries.submissions import copy_to
from arena.models.contests import Contest, Member, Repeat
from solver.words import Rulebook
from wordlists.models import ORIGINAL_KEY

_SHORTEST_FIRST_ROUND = timedelta(days=7)
_INHERITED = (
    *("name", "description", "organiser", "by_the_house", "public", "invite_code", "repeat"),
    *("rulebook", "hard_mode", "cpu_seconds", "max_program_bytes", "max_fuel", "runtimes"),
    "word_list",
)


def start_the_monthly_contest(now: datetime) -> None:
    """Once in a site's life: one that an admin has ended stays ended."""
    if Contest.objects.filter(by_the_house=True).exists():
        return
    first_of_the_month = timezone.localtime(now, timezone.get_default_timezone()).replace(
        day=1, hour=0, minute=0, second=0, microsecond=0
    )
    draft = Contest(
        name="Monthly contest",
        by_the_house=True,
        public=True,
        opens_at=now,
        closes_at=deadline_after(first_of_the_month, Repeat.MONTHLY, now + _SHORTEST_FIRST_ROUND),
        repeat=Repeat.MONTHLY,
        rulebook=Rulebook.GOLF.value,
        word_list_id=ORIGINAL_KEY,
        size=DEFAULT_SIZE,
    )
    # Of machines that start together, a constraint lets only one do it.
    with suppress(IntegrityError), transaction.atomic():
        open_round(draft, now)


def open_next_round(closed: Contest, standings: Sequence[Standing], now: datetime) -> None:
    draft = Contest(
        **{field: getattr(closed, field) for field in _INHERITED},
        previous=closed,
        round_number=closed.round_number + 1,
        opens_at=closed.closes_at,
        closes_at=deadline_after(closed.closes_at, Repeat(closed.repeat), now),
        size=min(closed.size, largest_size(closed.word_list)),
    )
    board = open_round(draft, now).practice_board
    for standing in standings:
        if standing.program:
            copy_to(board, standing.program, now)
        # A public contest carries over only members who have a program. The others can join again.
        if standing.program or not closed.public:
            Member.objects.create(contest=draft, user=standing.member.user)
    for banned in closed.members.filter(removed=True):
        Member.objects.create(contest=draft, user=banned.user, removed=True)


def deadline_after(last: datetime, repeat: Repeat, earliest: datetime) -> datetime:
    """The next deadline after `earliest`, at the same time of day in the site's zone.

    Rounds that were missed while the site was down are skipped.
    """
    deadline = timezone.localtime(last, timezone.get_default_timezone())
    while True:
        deadline = (
            deadline + timedelta(weeks=1) if repeat is Repeat.WEEKLY else _a_month_on(deadline)
        )
        if deadline > earliest:
            return deadline


def _a_month_on(moment: datetime) -> datetime:
    """A month's last day stays its last."""
    year, month = moment.year + moment.month // 12, moment.month % 12 + 1
    last_day = calendar.monthrange(year, month)[1]
    was_last = moment.day == calendar.monthrange(moment.year, moment.month)[1]
    return moment.replace(year, month, last_day if was_last else min(moment.day, last_day))
