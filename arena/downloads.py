"""A submission's parts and a board's words as files, for pages and the API alike."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404
from django.utils.text import slugify

from arena import access, boards
from arena.models import Report

PARTS = ("source", "log", "tree")
WORD_FILES = ("answers", "guesses")


def download(reader: access.Reader, submission_id: int, part: str) -> HttpResponse:
    submission = access.visible_submission(reader, submission_id)
    if part not in access.readable_parts(reader, submission):
        raise Http404("That part of the submission is private, or there is none.")
    stem = slugify(submission.name) or f"submission-{submission.pk}"
    if part == "source":
        suffix = "py" if submission.is_program else "txt"
        return attachment(f"{stem}.{suffix}", bytes(submission.source.content))
    report = get_object_or_404(Report.objects.only(part), submission=submission)
    return attachment(f"{stem}-{part}.txt", getattr(report, part).encode())


def word_file(board_name: str, part: str) -> HttpResponse:
    """One word a line. The guesses are those that the board allows, the answers among them."""
    board = boards.public_board(board_name)
    if part not in WORD_FILES:
        raise Http404(f"A board's files are {' and '.join(WORD_FILES)}.")
    words = board.rules.answers if part == "answers" else board.rules.guesses
    return attachment(f"{board}-{part}.txt", "".join(f"{word}\n" for word in words).encode())


def attachment(filename: str, content: bytes) -> HttpResponse:
    """Always plain text and always saved, so that no upload can pass for a page of this site."""
    disposition = f'attachment; filename="{filename}"'
    return HttpResponse(
        content, "text/plain; charset=utf-8", headers={"Content-Disposition": disposition}
    )
