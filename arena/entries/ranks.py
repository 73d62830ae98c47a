"""Entries whose tree was already on their board."""

from collections.abc import Sequence

from django.db.models import Min

from arena.models import Submission


def name_originals(entries: Sequence[Submission]) -> None:
    """Set each one's `same_tree_as`, in one query.

    The first is the first uploaded, not the first judged, so a rejudge changes nothing.
    """
    firsts = (
        Submission.objects.on_public_boards()
        .filter(tree_digest__in={entry.tree_digest for entry in entries} - {""})
        .values("board", "tree_digest")
        .annotate(first=Min("pk"))
        .values("first")
    )
    originals = {
        (original.board_id, original.tree_digest): original
        for original in Submission.objects.filter(pk__in=firsts).select_related("author")
    }
    for entry in entries:
        original = originals.get((entry.board_id, entry.tree_digest))
        entry.same_tree_as = original if original and original.pk < entry.pk else None
