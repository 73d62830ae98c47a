"""Who may read which part of a submission. What is private answers 404, like what is absent."""

from django.contrib.auth.models import AnonymousUser, User
from django.shortcuts import get_object_or_404

from arena.models import Submission

Reader = User | AnonymousUser


def visible_submission(reader: Reader, submission_id: int) -> Submission:
    visible = Submission.objects.visible_to(reader).select_related("author", "board__word_list")
    return get_object_or_404(visible, pk=submission_id)


def own_submission(author: User, submission_id: int) -> Submission:
    return get_object_or_404(Submission, author=author, pk=submission_id)


def is_author(reader: Reader, submission: Submission) -> bool:
    return reader.is_authenticated and submission.author_id == reader.pk


def readable_parts(reader: Reader, submission: Submission) -> set[str]:
    """Which of `source`, `log` and `tree`, as a file, the reader of a visible submission gets."""
    parts = {"source"} if submission.published else set()
    if submission.is_house:
        parts.add("tree")
    if is_author(reader, submission) or reader.has_perm("arena.view_submission"):
        parts |= {"source", "log", "tree"}
    return parts if submission.is_accepted else parts - {"tree"}
