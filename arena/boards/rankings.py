"""The leaderboards. Nothing here loads a tree or a source.

A `rulebook` argument takes any board or its name: a rulebook is the name of a standing board.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Count, F, Min, OrderBy, Q, RowRange, Window
from django.db.models.functions import DenseRank, RowNumber

from arena.boards.copies import name_originals
from arena.contests.models import Contest
from arena.contests.standings import standings_of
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


def board(rulebook: Board | str, filters: Filters) -> SubmissionQuerySet:
    """The API's board: house entries pass every filter, and an author's best is by rank."""
    entries = _entries(rulebook)
    chosen = _passing(entries, filters)
    if filters.best_only:
        chosen = _best_of_each_author(chosen, "rank")
    if chosen is not entries:
        entries = entries.filter(Q(author=None) | Q(pk__in=chosen.values("pk")))
    return entries.order_by(*SORTS[filters.sort])


def listing(rulebook: Board | str, filters: Filters) -> SubmissionQuerySet:
    """The pages' board: filters bind the house too, and an author's best is by the sort.

    Each entry gets its `place` in this list. Equals share one, and none is skipped.
    """
    entries = _passing(_entries(rulebook), filters)
    if filters.best_only:
        best = _best_of_each_author(entries, filters.sort)
        entries = entries.filter(Q(author=None) | Q(pk__in=best.values("pk")))
    order = SORTS[filters.sort]
    return entries.annotate(place=Window(DenseRank(), order_by=order[0])).order_by(*order)


def leaders(rulebook: Board | str, count: int) -> SubmissionQuerySet:
    """The top of a board, with one entry for each author."""
    return listing(rulebook, Filters(best_only=True))[:count]


def leaders_of_each(boards: Sequence[Board], count: int) -> dict[Board, list[Submission]]:
    """As `leaders`, in one query however many the boards."""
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


def with_ranks(submissions: Iterable[Submission]) -> list[Submission]:
    """Give each entry its rank and its `same_tree_as`, in a few queries however many they are."""
    listed = list(submissions)
    entries = [submission for submission in listed if submission.is_entry]
    _rank_on_boards(entries)
    _rank_in_contests(entries)
    name_originals(entries)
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


def _rank_in_contests(entries: Sequence[Submission]) -> None:
    """A contest ranks members, so only the program that stands for one has a rank."""
    unranked = {entry.pk: entry for entry in entries if entry.rank is None}
    their_boards = {entry.board_id for entry in unranked.values()}
    for contest in Contest.objects.filter(boards__in=their_boards).distinct():
        for standing in standings_of(contest):
            if standing.program and (entry := unranked.get(standing.program.pk)):
                entry.rank = standing.rank


def frontier(rulebook: Board | str, runtime: Runtime = Runtime.PYTHON) -> list[Submission]:
    """The programs that beat every smaller one of their runtime, smallest first."""
    by_size = SORTS["size"]
    return list(
        _entries(rulebook)
        .filter(runtime=runtime.value)
        .annotate(to_beat=Window(Min("rank_key"), order_by=by_size, frame=RowRange(end=-1)))
        .filter(Q(to_beat=None) | Q(rank_key__lt=F("to_beat")))
        .order_by(*by_size)
    )


def optimum(rulebook: Board | str) -> Submission | None:
    return _entries(rulebook).filter(house_slug=OPTIMUM_SLUG).first()


def line_to_reach(rulebook: Board | str) -> Submission | None:
    """The optimum, or else the best that the search found."""
    return _entries(rulebook).filter(house_slug__in=[OPTIMUM_SLUG, BEST_FOUND_SLUG]).first()


def best_entry(rulebook: Board | str) -> Submission | None:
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
    among_own = Window(RowNumber(), partition_by=["board", "author"], order_by=order)
    return entries.annotate(among_own=among_own).filter(among_own=1)


def _entries(rulebook: Board | str) -> SubmissionQuerySet:
    return Submission.objects.entries().filter(board=str(rulebook)).select_related("author")
