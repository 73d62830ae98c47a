"""A submission's parts as files, for pages and the API alike."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from arena.entries import access
from arena.models import Report, contests

ATTACHED_SOURCE = "attached-source"
PARTS = ("source", "log", "tree", ATTACHED_SOURCE)


def download(reader: contests.Reader, submission_id: int, part: str) -> HttpResponse:
    submission = access.visible_submission(reader, submission_id)
    needed = "source" if part == ATTACHED_SOURCE else part
    if needed not in access.readable_parts(reader, submission):
        raise Http404("That part of the submission is private, or there is none.")
    stem = slugify(submission.name) or f"submission-{submission.pk}"
    if part == ATTACHED_SOURCE:
        if attached := submission.attached_source:
            return attachment(attached.filename, bytes(attached.content))
        raise Http404("No source is attached to that submission.")
    if part == "source" and submission.is_module:
        return attachment(f"{stem}.wasm", bytes(submission.source.content), binary=True)
    if part == "source":
        suffix = "py" if submission.is_program else "txt"
        return attachment(f"{stem}.{suffix}", bytes(submission.source.content))
    report = get_object_or_404(Report.objects.only(part), submission=submission)
    return attachment(f"{stem}-{part}.txt", getattr(report, part).encode())


def attachment(filename: str, content: bytes, *, binary: bool = False) -> HttpResponse:
    """A download that no browser will render, so that an upload cannot pose as one of our pages."""
    return HttpResponse(
        content,
        "application/octet-stream" if binary else "text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, filename)},
    )
