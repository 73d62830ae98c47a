"""The arena's share of "download my data"."""

from base64 import b64encode
from typing import Any

from django.contrib.auth.models import User

from arena.models import Submission


def submissions_of(user: User) -> list[dict[str, Any]]:
    """Plain JSON values, oldest first."""
    own = Submission.objects.of(user).select_related("source", "report")
    return [_exported(submission) for submission in own.defer("report__tree").order_by("pk")]


def _exported(submission: Submission) -> dict[str, Any]:
    return {
        "id": submission.pk,
        "name": submission.name,
        "rules": submission.board_id,
        "kind": submission.kind,
        "created_at": submission.created_at.isoformat(),
        "status": submission.status,
        "verdict": submission.verdict or None,
        "message": submission.message,
        "histogram": submission.histogram,
        "published": submission.published,
        "withdrawn": submission.withdrawn,
        "hidden": submission.hidden,
        "log": submission.report.log if hasattr(submission, "report") else "",
        **_source(bytes(submission.source.content)),
    }


def _source(content: bytes) -> dict[str, str]:
    try:
        return {"source": content.decode()}
    except UnicodeDecodeError:
        return {"source_base64": b64encode(content).decode()}
