"""Who is carried from one round into the next, and with which program."""

import logging
from collections.abc import Sequence
from datetime import datetime
from functools import partial

from django.conf import settings
from django.core.mail import send_mass_mail
from django.db import transaction

from arena.contests.standings import Standing
from arena.entries.submissions import copy_to
from arena.models.contests import Contest, Member, Reader

logger = logging.getLogger(__name__)

# A public series would otherwise judge for ever the program of everyone who once passed by.
MAX_ROUNDS_AWAY = 3
_NO_LONGER_CARRIED = (
    "You have not visited {name} for {rounds} rounds, so your program is no longer carried over. "
    "Submit it again to take part."
)


def carry_members(
    closed: Contest, standings: Sequence[Standing], following: Contest, now: datetime
) -> None:
    """A public series carries only members who have a program, and have visited lately."""
    board, left_behind = following.practice_board, []
    for standing in standings:
        member, program = standing.member, standing.program
        if closed.public and program and member.rounds_away >= MAX_ROUNDS_AWAY:
            left_behind.append(member)
        elif program or not closed.public:
            following.members.create(user=member.user, rounds_away=member.rounds_away + 1)
            if program:
                copy_to(board, program, now, carried=True)
    for banned in closed.members.filter(removed=True):
        following.members.create(user=banned.user, removed=True)
    transaction.on_commit(partial(_write_to, left_behind, closed))


def note_visit(reader: Reader, contest: Contest) -> None:
    """A visit to any round counts for the one that is running."""
    running = contest.series.rounds.filter(unsealed_at=None)
    away = Member.objects.filter(user=reader.pk or 0, contest__in=running, rounds_away__gt=0)
    # Read first, since on SQLite even an UPDATE of no rows waits for the write lock.
    if reader.is_authenticated and away.exists():
        away.update(rounds_away=0)


def notice_for(reader: Reader, contest: Contest) -> str:
    """For a reader who is no member of this round: why not, if it is that they stayed away."""
    if not (contest.public and contest.round_number > 1 and reader.is_authenticated):
        return ""
    earlier = contest.series.rounds.filter(round_number__lt=contest.round_number)
    places = Member.objects.filter(user=reader.pk, contest__in=earlier)
    last = places.order_by("contest__round_number").last()
    was_left = last and last.final_id and last.rounds_away >= MAX_ROUNDS_AWAY
    return _no_longer_carried(contest) if was_left else ""


def _no_longer_carried(contest: Contest) -> str:
    return _NO_LONGER_CARRIED.format(name=contest.name, rounds=MAX_ROUNDS_AWAY)


def _write_to(members: Sequence[Member], contest: Contest) -> None:
    subject = f"{settings.ACCOUNT_EMAIL_SUBJECT_PREFIX}Your program has left {contest.name}"
    addresses = [member.user.email for member in members if member.user and member.user.email]
    try:
        send_mass_mail((subject, _no_longer_carried(contest), None, [to]) for to in addresses)
    except OSError:  # The contest's page tells them too.
        logger.exception("Mail could not be sent")
