"""Who may read which part of a submission. What is private answers 404, like what is absent."""

from django.contrib.auth.models import User
from django.shortcuts import get_object_or_404

from arena.models import Submission
from arena.models.contests import Contest, Reader


def is_visible(reader: Reader, contest: Contest) -> bool:
    """False for a member removed from a private contest, who still sees their own submissions."""
    return Contest.objects.visible_to(reader).filter(pk=contest.pk).exists()


def is_organiser(reader: Reader, contest_id: int | None) -> bool:
    return Contest.objects.organised_by(reader).filter(pk=contest_id or 0).exists()


def visible_submission(reader: Reader, submission_id: int) -> Submission:
    visible = Submission.objects.visible_to(reader).select_related("author", "board__word_list")
    return get_object_or_404(visible, pk=submission_id)


def own_submission(author: User, submission_id: int) -> Submission:
    return get_object_or_404(Submission.objects.of(author), pk=submission_id)


def is_author(reader: Reader, submission: Submission) -> bool:
    return reader.is_authenticated and submission.author_id == reader.pk


def readable_parts(reader: Reader, submission: Submission) -> set[str]:
    """Which of `source`, `log` and `tree` the reader may download from a submission that they see.

    `source` includes a module's attached source.
    """
    parts = {"source"} if submission.published else set()
    contest = submission.board.contest
    if submission.is_house or (contest and contest.is_final):
        parts.add("tree")
    organises = contest is not None and is_organiser(reader, contest.pk)
    oversees = organises or reader.has_perm("arena.view_submission")
    if is_author(reader, submission) or oversees:
        parts |= {"source", "log", "tree"}
    return parts if submission.is_accepted else parts - {"tree"}
