"""The house's own entries. They wait in the queue and face the judge like any upload."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone

from arena.entries.submissions import enqueue, rejudge
from arena.house import HOUSE_PROGRAMS
from arena.judge import Kind, Verdict
from arena.models import BEST_FOUND_SLUG, OPTIMUM_SLUG, Board, Job, Source, Status, Submission
from arena.models.jobs import OPTIMUM_SEARCH, SearchCheckpoint
from arena.queue.jobs.asking import ask_for
from arena.queue.jobs.kinds import JobKind
from arena.queue.jobs.memory import memo_bytes_within
from solver.exact.problems import Objective
from solver.histograms import mean_guesses, rank_key
from solver.optimum import best_found_text, shipped_optimum
from solver.trees import Tree
from solver.words import Rulebook


class HouseBot(NamedTuple):
    slug: str
    name: str
    board: Board
    kind: Kind
    content: bytes


def enter_house_bots(boards: Iterable[Board | str] = Rulebook) -> None:
    """Enter what is missing, and judge again what an upgrade changed or a fault left unranked."""
    chosen = Board.objects.filter(name__in=map(str, boards)).in_order()
    _enter_all(list(chosen), timezone.now())


def enter_the_house(board: Board, now: datetime) -> None:
    _enter_all([board], now)


def enter_the_programs(board: Board, now: datetime) -> None:
    """Enters the house programs but not the solver's tree, which a contest's members could copy."""
    for bot in _program_bots([board]):
        _enter(bot, now)


def enter_searched_tree(board: Board, tree: Tree, now: datetime, *, proven: bool) -> None:
    """Enters the tree that a search found.

    It replaces an earlier search's entry and keeps that entry's address, unless the earlier tree is
    at least as good and this one is not proven.
    """
    bot = _tree_bot(board, tree.to_text(), proven=proven)
    earlier = Submission.objects.filter(board=board, house_slug=BEST_FOUND_SLUG)
    if board.ranks_by_mean:
        as_good = earlier.entries().filter(mean__lte=mean_guesses(tree.histogram))
    else:
        as_good = earlier.entries().filter(rank_key__lte=rank_key(tree.histogram))
    if not proven and (as_good | board.submissions.filter(house_slug=OPTIMUM_SLUG)).exists():
        return
    earlier.update(house_slug=bot.slug, name=bot.name)
    _enter(bot, now)


def _enter_all(boards: Sequence[Board], now: datetime) -> None:
    # Of machines that start together, a constraint lets only one enter each bot.
    for board in boards:
        if board.is_open:
            with suppress(IntegrityError), transaction.atomic():
                _enter_shipped_best(board, now)
    # The open board gets nothing more. A program or a search would build its large table.
    others = [board for board in boards if not board.is_open]
    for bot in _house_bots(others):
        with suppress(IntegrityError), transaction.atomic():
            _enter(bot, now)
    for board in others:
        if not _shipped_for(board):
            ask_for(OPTIMUM_SEARCH, board, now)


def _enter_shipped_best(board: Board, now: datetime) -> None:
    """An upgrade's new tree is a new entry, so that the record's history stays as it happened."""
    bot = _tree_bot(board, best_found_text(), proven=False)
    earlier = board.submissions.filter(
        house_slug=bot.slug, verdict=Verdict.ACCEPTED.value, hidden=False
    )
    outdated = earlier.exclude(source__content=bot.content)
    if number := outdated.values_list("pk", flat=True).first():
        earlier.filter(pk=number).update(house_slug=f"earlier-{number}", name="Earlier best found")
    _enter(bot, now)


def _house_bots(boards: Sequence[Board]) -> Iterator[HouseBot]:
    for board in boards:
        if tree := _shipped_for(board):
            yield _tree_bot(board, tree.to_text(), proven=True)
    yield from _program_bots(boards)


def _shipped_for(board: Board) -> Tree | None:
    return None if board.ranks_by_mean else shipped_optimum(board.rules)


def _program_bots(boards: Sequence[Board]) -> Iterator[HouseBot]:
    for program in HOUSE_PROGRAMS:
        for board in boards:
            yield HouseBot(program.slug, program.name, board, Kind.PROGRAM, program.source)


def _tree_bot(board: Board, lines: str, *, proven: bool) -> HouseBot:
    slug, name = (OPTIMUM_SLUG, "The optimum") if proven else (BEST_FOUND_SLUG, "Best found")
    return HouseBot(slug, name, board, Kind.TREE, lines.encode())


def _enter(bot: HouseBot, now: datetime) -> None:
    identity = {"house_slug": bot.slug, "board": bot.board}
    entered = Submission.objects.select_for_update().filter(**identity).first()
    if entered is None:
        enqueue(Submission(**identity, name=bot.name, published=True), bot.content, bot.kind, now)
        return
    changed = bytes(entered.source.content) != bot.content
    if changed or (entered.status == Status.DONE and not entered.is_accepted):
        Source.objects.filter(submission=entered).update(content=bot.content)
        entered.name, entered.size_bytes = bot.name, len(bot.content)
        entered.save(update_fields=["name", "size_bytes"])
        rejudge(entered, now)


def _words_to_search(job: Job) -> dict[str, Any]:
    rules, saved = job.board.rules, SearchCheckpoint.objects.filter(job=job).first()
    return {
        "answers": rules.answers,
        "guesses": rules.guesses,
        "hard_mode": rules.hard_mode,
        "objective": Objective.MEAN if job.board.ranks_by_mean else Objective.HISTOGRAM,
        "memo_bytes": memo_bytes_within(settings.ARENA_JOB_MEMORY_BYTES),
        "checkpoint": json.loads(saved.progress) if saved else None,
    }


def _store_tree(job: Job, answer: dict[str, Any], now: datetime) -> None:
    enter_searched_tree(job.board, Tree.from_text(answer["tree"]), now, proven=answer["proven"])
    if answer["proven"]:
        SearchCheckpoint.objects.filter(job=job).delete()
    elif checkpoint := answer.get("checkpoint"):
        progress = json.dumps(checkpoint, ensure_ascii=False)
        SearchCheckpoint.objects.update_or_create(job=job, defaults={"progress": progress})


def _keep_tree(job: Job, answer: dict[str, Any], now: datetime) -> None:
    """A proof waits for the job's end, or a job that was stopped just then would start over."""
    _store_tree(job, answer | {"proven": False}, now)


OPTIMUM_SEARCH_KIND = JobKind(
    question=_words_to_search,
    work="arena.house.optimum_search:search",
    cpu_seconds=lambda: settings.ARENA_SEARCH_CPU_SECONDS,
    store=_store_tree,
    keep=_keep_tree,
)
