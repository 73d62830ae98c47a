"""The leaderboards, one for each rulebook. Nothing here loads a tree or a source."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, F, Min, Q, RowRange, Window
from django.db.models.functions import DenseRank, RowNumber

from arena.judge import Kind
from arena.models import OPTIMUM_SLUG, Submission, SubmissionQuerySet
from solver.words import Rulebook

# Ids rise with time, so the earlier of two equal entries comes first.
SORTS = {
    "rank": ("rank_key", "pk"),
    "mean": ("mean", "rank_key", "pk"),
    "size": ("size_bytes", "rank_key", "pk"),
}


@dataclass(frozen=True)
class Filters:
    best_only: bool = False
    programs_only: bool = False
    hard_mode: bool = False
    max_bytes: int | None = None
    sort: str = "rank"


def board(rulebook: Rulebook, filters: Filters) -> SubmissionQuerySet:
    """The API's board: house entries pass every filter, and an author's best is by rank."""
    entries = _entries(rulebook)
    chosen = _passing(entries, filters)
    if filters.best_only:
        chosen = _best_of_each_author(chosen, "rank")
    if chosen is not entries:
        entries = entries.filter(Q(author=None) | Q(pk__in=chosen.values("pk")))
    return entries.order_by(*SORTS[filters.sort])


def listing(rulebook: Rulebook, filters: Filters) -> SubmissionQuerySet:
    """The pages' board: filters bind the house too, and an author's best is by the sort.

    Each entry gets its `place` in this list. Equals share one, and none is skipped.
    """
    entries = _passing(_entries(rulebook), filters)
    if filters.best_only:
        best = _best_of_each_author(entries, filters.sort)
        entries = entries.filter(Q(author=None) | Q(pk__in=best.values("pk")))
    order = SORTS[filters.sort]
    return entries.annotate(place=Window(DenseRank(), order_by=order[0])).order_by(*order)


def leaders(rulebook: Rulebook, count: int) -> SubmissionQuerySet:
    """The top of a board, with one entry for each author."""
    return listing(rulebook, Filters(best_only=True))[:count]


def with_ranks(submissions: Iterable[Submission]) -> list[Submission]:
    """Give each entry its rank among all on its board, in one query. Equals share a rank."""
    listed = list(submissions)
    entries = [submission for submission in listed if submission.is_entry]
    worst_key = max((entry.rank_key for entry in entries), default="")
    ties = (
        Submission.objects.entries()
        .filter(rulebook__in={entry.rulebook for entry in entries}, rank_key__lte=worst_key)
        .values_list("rulebook", "rank_key")
        .annotate(count=Count("pk"))
        .order_by("rank_key")
    )
    ranks, next_rank = {}, {rulebook.value: 1 for rulebook in Rulebook}
    for rulebook, key, count in ties:
        ranks[rulebook, key] = next_rank[rulebook]
        next_rank[rulebook] += count
    for entry in entries:
        entry.rank = ranks.get((entry.rulebook, entry.rank_key))
    return listed


def frontier(rulebook: Rulebook) -> list[Submission]:
    """The programs that beat every smaller one, smallest first."""
    by_size = SORTS["size"]
    return list(
        _entries(rulebook)
        .filter(kind=Kind.PROGRAM.value)
        .annotate(to_beat=Window(Min("rank_key"), order_by=by_size, frame=RowRange(end=-1)))
        .filter(Q(to_beat=None) | Q(rank_key__lt=F("to_beat")))
        .order_by(*by_size)
    )


def optimum(rulebook: Rulebook) -> Submission | None:
    return _entries(rulebook).filter(house_slug=OPTIMUM_SLUG).first()


def best_entry(rulebook: Rulebook) -> Submission | None:
    return board(rulebook, Filters()).first()


def _passing(entries: SubmissionQuerySet, filters: Filters) -> SubmissionQuerySet:
    if filters.programs_only:
        entries = entries.filter(kind=Kind.PROGRAM.value)
    if filters.hard_mode:
        entries = entries.filter(obeys_hard_mode=True)
    if filters.max_bytes is not None:
        entries = entries.filter(size_bytes__lte=filters.max_bytes)
    return entries


def _best_of_each_author(entries: SubmissionQuerySet, sort: str) -> SubmissionQuerySet:
    """Of an author's equals, the smaller is the better."""
    order = [*SORTS[sort][:-1], "size_bytes", "pk"]
    among_own = Window(RowNumber(), partition_by="author", order_by=order)
    return entries.annotate(among_own=among_own).filter(among_own=1)


def _entries(rulebook: Rulebook) -> SubmissionQuerySet:
    return Submission.objects.entries().filter(rulebook=rulebook.value).select_related("author")
