"""A later deadline for one member. `Contest.stage_for` and the close both honour it."""

from datetime import datetime

from django.db import transaction

from arena.contests.organising import check_deadline
from arena.models.contests import Member
from sitekit.locks import lock
from sitekit.refusals import Conflict, Refusal


@transaction.atomic
def set_own_deadline(member: Member, deadline: datetime | None, now: datetime) -> None:
    """With None, the contest's deadline is theirs again. What they have sent stays."""
    # The close takes the same lock, so it cannot unseal behind a deadline that was just given.
    lock(contest := member.contest)
    lock(member)
    if contest.unsealed_at:
        raise Conflict("contest_closed", "The sealed list is in play, so no deadline can change.")
    if member.removed:
        raise Conflict("removed", "That member has been removed from the contest.")
    if deadline:
        if deadline <= contest.closes_at:
            raise Refusal("invalid_deadline", "Choose a time after the contest's own deadline.")
        check_deadline(contest, deadline, now)
    member.deadline = deadline
    member.save(update_fields=["deadline"])
