"""The leaderboards. Nothing here loads a tree or a source. A board may be given by its name."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import F, Min, OrderBy, Q, RowRange, Window
from django.db.models.functions import DenseRank, RowNumber

from arena.judge import Kind, Runtime
from arena.models import BEST_FOUND_SLUG, OPTIMUM_SLUG, Board, Submission, SubmissionQuerySet

# Ids rise with time, so the earlier of two equal entries comes first.
SORTS: dict[str, tuple[str | OrderBy, ...]] = {
    "rank": ("rank_key", "pk"),
    "mean": ("mean", "rank_key", "pk"),
    "size": ("size_bytes", "rank_key", "pk"),
    "fuel": (F("fuel").asc(nulls_last=True), "rank_key", "pk"),
}


@dataclass(frozen=True)
class Filters:
    best_only: bool = False
    programs_only: bool = False
    hard_mode: bool = False
    max_bytes: int | None = None
    sort: str = "rank"


def board(board: Board | str, filters: Filters) -> SubmissionQuerySet:
    """A board as the API lists it.

    The filters never remove house entries, and an author's best entry is chosen by rank, whatever
    the sort.
    """
    entries = _entries(board)
    chosen = _passing(entries, filters)
    if filters.best_only:
        chosen = _best_of_each_author(chosen, "rank")
    if chosen is not entries:
        entries = entries.filter(Q(author=None) | Q(pk__in=chosen.values("pk")))
    return entries.order_by(*SORTS[filters.sort])


def listing(board: Board | str, filters: Filters) -> SubmissionQuerySet:
    """A board as the pages list it.

    The filters apply to house entries too, and an author's best entry is the first in the chosen
    sort. Each entry gets its `place` in this list: ties share one, and no number is skipped.
    """
    entries = _passing(_entries(board), filters)
    if filters.best_only:
        best = _best_of_each_author(entries, filters.sort)
        entries = entries.filter(Q(author=None) | Q(pk__in=best.values("pk")))
    order = SORTS[filters.sort]
    return entries.annotate(place=Window(DenseRank(), order_by=order[0])).order_by(*order)


def leaders_of_each(boards: Sequence[Board], count: int) -> dict[Board, list[Submission]]:
    """The top of each board, with one entry for each author, in one query."""
    entries = Submission.objects.entries().filter(board__in=boards).select_related("author")
    best = _best_of_each_author(entries, "rank")
    tops = (
        entries.filter(Q(author=None) | Q(pk__in=best.values("pk")))
        .annotate(
            place=Window(DenseRank(), partition_by="board", order_by="rank_key"),
            row=Window(RowNumber(), partition_by="board", order_by=SORTS["rank"]),
        )
        .filter(row__lte=count)
        .order_by(*SORTS["rank"])
    )
    return {each: [top for top in tops if top.board_id == each.pk] for each in boards}


def frontier(board: Board | str, runtime: Runtime = Runtime.PYTHON) -> list[Submission]:
    """The programs that beat every smaller one of their runtime, smallest first."""
    return _each_best_so_far(_entries(board).filter(runtime=runtime.value), SORTS["size"])


def records(board: Board | str) -> list[Submission]:
    """The entries that beat every earlier upload, earliest first. The last holds the record."""
    return _each_best_so_far(_entries(board), ("pk",))


def optimum(board: Board | str) -> Submission | None:
    return _entries(board).filter(house_slug=OPTIMUM_SLUG).first()


def line_to_reach(board: Board | str) -> Submission | None:
    """The optimum, or else the best that the search found."""
    return _entries(board).filter(house_slug__in=[OPTIMUM_SLUG, BEST_FOUND_SLUG]).first()


def _each_best_so_far(
    entries: SubmissionQuerySet, order: tuple[str | OrderBy, ...]
) -> list[Submission]:
    return list(
        entries.annotate(to_beat=Window(Min("rank_key"), order_by=order, frame=RowRange(end=-1)))
        .filter(Q(to_beat=None) | Q(rank_key__lt=F("to_beat")))
        .order_by(*order)
    )


def _passing(entries: SubmissionQuerySet, filters: Filters) -> SubmissionQuerySet:
    if filters.programs_only:
        entries = entries.filter(kind=Kind.PROGRAM.value)
    if filters.hard_mode:
        entries = entries.filter(obeys_hard_mode=True)
    if filters.max_bytes is not None:
        entries = entries.filter(size_bytes__lte=filters.max_bytes)
    return entries


def _best_of_each_author(entries: SubmissionQuerySet, sort: str) -> SubmissionQuerySet:
    """Each author's first entry in this sort on each board. The smaller file wins a tie."""
    order = [*SORTS[sort][:-1], "size_bytes", "pk"]
    among_own = Window(RowNumber(), partition_by=["board", "author"], order_by=order)
    return entries.annotate(among_own=among_own).filter(among_own=1)


def _entries(board: Board | str) -> SubmissionQuerySet:
    return Submission.objects.entries().filter(board=str(board)).select_related("author")
