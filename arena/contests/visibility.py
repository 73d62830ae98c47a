"""Who may see what of a contest. Whatever is not granted here answers 404."""

from django.shortcuts import get_object_or_404

from arena.models.contests import Contest, Reader


def visible_contest(reader: Reader, contest_id: int) -> Contest:
    """The contest, or a 404.

    Whoever may see it may also see its standings and practice list, and its sealed list once it is
    final.
    """
    return get_object_or_404(Contest.objects.visible_to(reader), pk=contest_id)


def organised_contest(reader: Reader, contest_id: int) -> Contest:
    return get_object_or_404(Contest.objects.organised_by(reader), pk=contest_id)
