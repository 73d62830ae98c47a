"""A person's contests, for the download of their data."""

from typing import Any

from django.contrib.auth.models import User

from arena.contests.standings import final_standings
from arena.models.contests import Contest, Member, RosterRow


def contests_of(user: User) -> dict[str, list[dict[str, Any]]]:
    """Oldest first, with nothing of other members and nothing that is still sealed."""
    places = Member.objects.filter(user=user).select_related("contest").order_by("pk")
    organised = Contest.objects.filter(organiser=user).order_by("pk")
    return {
        "joined": [_place(member) for member in places],
        "organised": [_organised(contest) for contest in organised.select_related("series")],
        "rosters": [_listing(row) for row in RosterRow.objects.filter(user=user).order_by("pk")],
    }


def _organised(contest: Contest) -> dict[str, Any]:
    texts = {"description": contest.description, "starter": contest.series.starter}
    return _described(contest) | texts


def _listing(row: RosterRow) -> dict[str, Any]:
    return {
        "contest": row.series.latest_round.name,
        "identifier": row.identifier,
        "name": row.name,
        "email": row.email,
    }


def _described(contest: Contest) -> dict[str, Any]:
    return {
        "id": contest.pk,
        "name": contest.name,
        "round": contest.round_number,
        "public": contest.public,
        "opens_at": contest.opens_at.isoformat(),
        "closes_at": contest.closes_at.isoformat(),
        "rules": contest.rulebook,
        "hard_mode": contest.hard_mode,
    }


def _place(member: Member) -> dict[str, Any]:
    standings = final_standings(member.contest) if member.contest.is_final else []
    return _described(member.contest) | {
        "removed": member.removed,
        "own_deadline": member.deadline and member.deadline.isoformat(),
        "chosen_submission": member.chosen_id,
        "practice_rank": member.practice_rank,
        "rank": next((each.rank for each in standings if each.member == member), None),
        "verdict": member.verdict or None,
        "histogram": member.histogram,
    }
