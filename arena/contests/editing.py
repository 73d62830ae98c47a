"""What an organiser writes for members: the name, the hand-out and the starter."""

from django.db import transaction
from django.db.models import Q

from arena.entries.submissions import plain_name
from arena.models.contests import MAX_CONTEST_NAME_LENGTH, Contest
from arena.queue.limits import limits_on
from sitekit.locks import lock
from sitekit.refusals import Refusal


@transaction.atomic
def edit_contest(
    contest: Contest,
    *,
    name: str | None = None,
    description: str | None = None,
    starter: str | None = None,
) -> None:
    """What is None stays. A final round keeps its name and text, unless it is the latest."""
    lock(series := contest.series)
    latest, changes = series.latest_round, {}
    if name is not None:
        changes["name"] = plain_name(name, MAX_CONTEST_NAME_LENGTH, "contest")
    if description is not None:
        changes["description"] = description
    series.rounds.filter(Q(published_at=None) | Q(pk=latest.pk)).update(**changes)
    if starter is not None:
        set_starter(latest, starter)
    lock(contest)


def set_starter(contest: Contest, starter: str) -> None:
    """A member must be able to submit it as it is, so the contest's size limit binds it."""
    size, most = len(starter.encode()), limits_on(contest.practice_board).max_program_bytes
    if size > most:
        message = f"The starter has {size:,} bytes, and this contest allows a program {most:,}."
        raise Refusal("invalid_starter", message)
    contest.series.starter = starter if starter.strip() else ""
    contest.series.save(update_fields=["starter"])
