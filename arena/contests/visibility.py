"""Who may see what of a contest. Whatever is not granted here answers 404."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from arena.models.contests import Contest, Reader
from sitekit.refusals import NotFound

YOU_WERE_REMOVED = "The organiser has removed you from this contest."


def visible_contest(reader: Reader, contest_id: int) -> Contest:
    """The contest, or a 404.

    Whoever may see it may also see its standings and practice list, and its sealed list once it is
    final.
    """
    if contest := Contest.objects.visible_to(reader).filter(pk=contest_id).first():
        return contest
    # By `pk`, since a lookup by the foreign key raises on a number too large for the column.
    asked_for = Contest.objects.filter(pk=contest_id)
    if asked_for.filter(members__user=reader.pk or 0, members__removed=True).exists():
        raise NotFound("not_found", YOU_WERE_REMOVED)
    raise Http404


def organised_contest(reader: Reader, contest_id: int) -> Contest:
    return get_object_or_404(Contest.objects.organised_by(reader), pk=contest_id)
