"""Whose final program is which, as things stand."""

from dataclasses import dataclass

from arena.contests.standings import standings_of
from arena.models import Submission
from arena.models.contests import Contest, Member, RosterRow


@dataclass(frozen=True)
class Final:
    member: Member
    roster_row: RosterRow | None
    program: Submission


def finals_of(contest: Contest) -> list[Final]:
    """In the order of joining, without members who have no final program. No source is loaded."""
    roster = {row.user_id: row for row in contest.series.roster.exclude(user=None)}
    return [
        Final(standing.member, roster.get(standing.member.user_id), standing.program)
        for standing in sorted(standings_of(contest), key=lambda each: each.member.pk)
        if standing.program
    ]
