"""Each entry's rank, and whether its tree was already on its board."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db.models import Count, Min
from django.dispatch import Signal

from arena.models import Submission

# Sent with `entries`, so that contests can rank those that are theirs.
ranks_wanted = Signal()


def mark_same_trees(entries: Sequence[Submission]) -> None:
    """Sets each entry's `same_tree_as` to the original of its tree on its board, in one query.

    The original is the first uploaded, not the first judged, so a rejudge changes nothing.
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


def with_ranks(submissions: Iterable[Submission]) -> list[Submission]:
    """Give each entry its rank and its `same_tree_as`, in a few queries however many they are."""
    listed = list(submissions)
    entries = [submission for submission in listed if submission.is_entry]
    _rank_on_boards(entries)
    ranks_wanted.send(Submission, entries=entries)
    mark_same_trees(entries)
    return listed


def _rank_on_boards(entries: Sequence[Submission]) -> None:
    """Among all entries of the board. Equals share a rank."""
    worst_key = max((entry.rank_key for entry in entries), default="")
    ties = (
        Submission.objects.entries()
        .filter(board__in={entry.board_id for entry in entries}, rank_key__lte=worst_key)
        .filter(board__contest=None)
        .values_list("board", "rank_key")
        .annotate(count=Count("pk"))
        .order_by("rank_key")
    )
    ranks = {}
    ahead: dict[str, int] = defaultdict(int)
    for name, key, count in ties:
        ranks[name, key] = ahead[name] + 1
        ahead[name] += count
    for entry in entries:
        entry.rank = ranks.get((entry.board_id, entry.rank_key))
