"""A person's submissions, for the download of their data."""

from base64 import b64encode
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth.models import User
from django.urls import reverse

from arena.models import Source, Submission

# The download is built in memory, and one hour's uploads can come to 160 MB. Past this total, older
# modules are given as links, unless the arena is off and no link would work.
MAX_INLINE_MODULE_BYTES = 16 * 1024**2


def submissions_of(user: User) -> list[dict[str, Any]]:
    """Plain JSON values, oldest first."""
    own = Submission.objects.of(user).select_related("attached_source", "report", "board")
    exported, module_bytes = [], 0
    for submission in own.defer("report__tree").order_by("-pk"):
        if submission.is_module:
            module_bytes += submission.size_bytes
        is_past_the_total = submission.is_module and module_bytes > MAX_INLINE_MODULE_BYTES
        is_linked = is_past_the_total and settings.ARENA
        exported.append(_exported(submission) | _program(submission, is_linked=is_linked))
    return exported[::-1]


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
    if (attached := submission.attached_source) is None:
        return None
    return {"filename": attached.filename, **_source(bytes(attached.content))}


def _source(content: bytes, *, binary: bool = False) -> dict[str, str]:
    if not binary:
        with suppress(UnicodeDecodeError):
            return {"source": content.decode()}
    return {"source_base64": b64encode(content).decode()}
