"""Who may see what of a contest. Whatever is not granted here answers 404."""

from django.contrib.auth.models import AnonymousUser, User
from django.db.models import Q
from django.shortcuts import get_object_or_404

from arena.contests.models import Contest

Reader = User | AnonymousUser

# Final results appear together, so until then not even an author sees one.
UNDER_SEAL = Q(board__sealed=True, board__contest__published_at=None)


def visible_contest(reader: Reader, contest_id: int) -> Contest:
    """With it go its standings and practice list, and the sealed list once it is final."""
    return get_object_or_404(Contest.objects.visible_to(reader), pk=contest_id)


def is_visible(reader: Reader, contest: Contest) -> bool:
    """One who was removed still has their own submissions, but no longer a private contest."""
    return Contest.objects.visible_to(reader).filter(pk=contest.pk).exists()


def organised_contest(reader: Reader, contest_id: int) -> Contest:
    return get_object_or_404(Contest.objects.organised_by(reader), pk=contest_id)


def is_organiser(reader: Reader, contest_id: int | None) -> bool:
    return Contest.objects.organised_by(reader).filter(pk=contest_id or 0).exists()


def contest_submissions_shown_to(reader: Reader, is_an_entry: Q) -> Q:
    """Beside a reader's own: all to the organiser, and entries to the rest once it is final."""
    organised = Q(board__contest__in=Contest.objects.organised_by(reader))
    opened_up = Q(board__contest__in=Contest.objects.visible_to(reader).final())
    return organised | opened_up & is_an_entry
