"""The close. Each step is one transaction, so any number of schedulers may stop at any point."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from hashlib import sha256

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from arena.contests.rounds import open_next_round
from arena.contests.standings import Standing, practice_standings
from arena.contests.words import open_sealed_board
from arena.entries.submissions import copy_to
from arena.house.entering import enter_the_house
from arena.models import Board, Job, Source, Status, Submission
from arena.models.contests import Contest, Member
from arena.models.jobs import OPTIMUM_SEARCH
from arena.queue.jobs.asking import ask_for
from sitekit.locks import lock

logger = logging.getLogger(__name__)

# How long the close waits past the deadline, for uploads that arrived in time but are not stored
# yet.
GRACE = timedelta(seconds=3)


def advance_contests(now: datetime) -> None:
    _take_step(_unseal, _due_to_unseal(now), now)
    _take_step(_publish, _due_to_publish(), now)
    _take_step(_seek_the_line_to_reach, _due_a_search(now), now)


def _take_step(
    step: Callable[[Contest, datetime], None], due: QuerySet[Contest], now: datetime
) -> None:
    for contest in due.all():
        try:
            with transaction.atomic():
                lock(contest.series)
                lock(contest)
                if due.filter(pk=contest.pk).exists():
                    step(contest, now)
        except Exception:  # One contest must not hold up the others.
            logger.exception("Contest %s could not move on; it will be tried again.", contest.pk)


def _members_programs(*, sealed: bool) -> QuerySet[Submission]:
    on_its_board = Submission.objects.filter(board__contest=OuterRef("pk"), board__sealed=sealed)
    return on_its_board.exclude(author=None)


def _has_time_after(moment: datetime) -> Q:
    """Contests whose last deadline, their own or a member's, is later."""
    extended = Member.objects.with_time_after(moment).filter(contest=OuterRef("pk"))
    return Q(closes_at__gt=moment) | Q(Exists(extended))


def _due_to_unseal(now: datetime) -> QuerySet[Contest]:
    """Contests past their last deadline whose uploads are all judged.

    Any of those uploads could turn out to be its author's best.
    """
    waiting = _members_programs(sealed=False).filter(finished_at=None)
    return Contest.objects.filter(~_has_time_after(now - GRACE), ~Exists(waiting), unsealed_at=None)


def _due_to_publish() -> QuerySet[Contest]:
    """Unsealed contests whose final programs are all judged, and whose results are not published.

    A published contest is due again after an admin has had a final program rejudged.
    """
    finals = _members_programs(sealed=True)
    rejudged = Exists(finals.filter(finished_at__gt=OuterRef("published_at")))
    unsealed = Contest.objects.filter(~Exists(finals.filter(finished_at=None)))
    return unsealed.filter(Q(published_at=None) | rejudged, unsealed_at__isnull=False)


def _due_a_search(now: datetime) -> QuerySet[Contest]:
    """The search takes minutes, so a contest that nobody joins gets none."""
    joined = Member.objects.present().filter(contest=OuterRef("pk"))
    searches = Job.objects.filter(board__contest=OuterRef("pk"), kind=OPTIMUM_SEARCH)
    running = Contest.objects.filter(_has_time_after(now), unsealed_at=None)
    return running.filter(Exists(joined), ~Exists(searches))


def _seek_the_line_to_reach(contest: Contest, now: datetime) -> None:
    ask_for(OPTIMUM_SEARCH, contest.practice_board, now)


def _unseal(contest: Contest, now: datetime) -> None:
    contest.members.filter(user=None).delete()
    # Or the sealed list's search would wait for one that no longer matters.
    contest.practice_board.jobs.filter(kind=OPTIMUM_SEARCH).exclude(status=Status.DONE).delete()
    board = open_sealed_board(contest)
    standings = practice_standings(contest)
    for standing in standings:
        _enter_final(standing, board, now)
    enter_the_house(board, now)
    contest.unsealed_at = now
    contest.save(update_fields=["unsealed_at"])
    if contest.repeat:
        open_next_round(contest, standings, now)


def _enter_final(standing: Standing, board: Board, now: datetime) -> None:
    if (program := standing.program) is None:
        return
    # Not `program.source`, which would keep every program of the contest in memory.
    content = bytes(Source.objects.get(pk=program.source_id).content)
    if not program.is_module:  # Line ends and spacing do not make another program.
        content = b" ".join(content.split())
    Member.objects.filter(pk=standing.member.pk).update(
        final=copy_to(board, program, now),
        practice_rank=standing.rank,
        submitted_at=program.created_at,
        size_bytes=program.size_bytes,
        source_digest=sha256(content).hexdigest(),
    )


def _publish(contest: Contest, now: datetime) -> None:
    members = list(contest.members.exclude(final=None).select_related("final"))
    for member in members:
        assert member.final
        member.take_result(member.final)
        now = max(now, member.final.finished_at or now)  # A worker's clock may be ahead.
    Member.objects.bulk_update(members, ["verdict", "histogram"], batch_size=500)
    contest.published_at = now
    contest.save(update_fields=["published_at"])
