"""The arena's share of "download my data"."""

from base64 import b64encode
from contextlib import suppress
from typing import Any

from django.contrib.auth.models import User
from django.urls import reverse

from arena.contests.models import Contest, Member
from arena.contests.standings import final_standings
from arena.models import Source, Submission

# The file is made in memory, and an hour's modules can come to 160 MB. Older ones are linked.
MAX_INLINE_MODULE_BYTES = 16 * 1024**2


def submissions_of(user: User) -> list[dict[str, Any]]:
    """Plain JSON values, oldest first."""
    own = Submission.objects.of(user).select_related("attached_source", "report", "board")
    exported, module_bytes = [], 0
    for submission in own.defer("report__tree").order_by("-pk"):
        module_bytes += submission.size_bytes * submission.is_module
        is_linked = submission.is_module and module_bytes > MAX_INLINE_MODULE_BYTES
        exported.append(_exported(submission) | _program(submission, is_linked=is_linked))
    return exported[::-1]


def contests_of(user: User) -> dict[str, list[dict[str, Any]]]:
    """Oldest first, with nothing of other members and nothing that is still sealed."""
    places = Member.objects.filter(user=user).select_related("contest").order_by("pk")
    organised = Contest.objects.filter(organiser=user).order_by("pk")
    return {
        "joined": [_place(member) for member in places],
        "organised": [_described(each) | {"description": each.description} for each in organised],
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
        "chosen_submission": member.chosen_id,
        "practice_rank": member.practice_rank,
        "rank": next((each.rank for each in standings if each.member == member), None),
        "verdict": member.verdict or None,
        "histogram": member.histogram,
    }


def _exported(submission: Submission) -> dict[str, Any]:
    return {
        "id": submission.pk,
        "name": submission.name,
        "rules": submission.rulebook if submission.board.contest_id else submission.board_id,
        "contest": submission.board.contest_id,
        "sealed": submission.board.sealed,
        "kind": submission.kind,
        "runtime": submission.runtime or None,
        "fuel": submission.fuel,
        "created_at": submission.created_at.isoformat(),
        "status": submission.status,
        "verdict": submission.verdict or None,
        "message": submission.message,
        "histogram": submission.histogram,
        "published": submission.published,
        "withdrawn": submission.withdrawn,
        "hidden": submission.hidden,
        "log": submission.report.log if hasattr(submission, "report") else "",
        "attached_source": _attached(submission),
    }


def _program(submission: Submission, *, is_linked: bool) -> dict[str, str]:
    if is_linked:
        return {"source_path": reverse("arena:download", args=[submission.pk, "source"])}
    content = Source.objects.get(submission=submission).content
    return _source(bytes(content), binary=submission.is_module)


def _attached(submission: Submission) -> dict[str, str] | None:
    if not hasattr(submission, "attached_source"):
        return None
    attached = submission.attached_source
    return {"filename": attached.filename, **_source(bytes(attached.content))}


def _source(content: bytes, *, binary: bool = False) -> dict[str, str]:
    if not binary:
        with suppress(UnicodeDecodeError):
            return {"source": content.decode()}
    return {"source_base64": b64encode(content).decode()}
