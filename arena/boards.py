"""The leaderboards, one for each rulebook. Nothing here loads a tree or a source."""

from collections.abc import Iterable
from dataclasses import dataclass

from django.db.models import Count, F, Min, Q, RowRange, Window
from django.db.models.functions import RowNumber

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
    """House entries pass every filter, as the yardsticks that they are."""
    entries = _entries(rulebook)
    chosen = entries
    if filters.programs_only:
        chosen = chosen.filter(kind=Kind.PROGRAM.value)
    if filters.hard_mode:
        chosen = chosen.filter(obeys_hard_mode=True)
    if filters.max_bytes is not None:
        chosen = chosen.filter(size_bytes__lte=filters.max_bytes)
    if filters.best_only:
        place = Window(
            RowNumber(), partition_by="author", order_by=["rank_key", "size_bytes", "pk"]
        )
        chosen = chosen.annotate(place=place).filter(place=1)
    if chosen is not entries:
        entries = entries.filter(Q(author=None) | Q(pk__in=chosen.values("pk")))
    return entries.order_by(*SORTS[filters.sort])


def leaders(rulebook: Rulebook, count: int) -> SubmissionQuerySet:
    """The top of a board, with one entry for each author."""
    return board(rulebook, Filters(best_only=True))[:count]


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


def _entries(rulebook: Rulebook) -> SubmissionQuerySet:
    return Submission.objects.entries().filter(rulebook=rulebook.value).select_related("author")
