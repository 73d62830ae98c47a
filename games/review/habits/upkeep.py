"""Brings a player's study level with their games, in small steps. Playing a guess never does."""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from datetime import datetime
from functools import cache
from uuid import uuid4

from django.db import transaction
from django.db.models import QuerySet

from games.daily.visitors import Visitor, owner_of
from games.models import Game, HabitStudy, StudiedGame
from games.practice.retention import ANONYMOUS_LIFETIME
from games.review.habits.sources import Source, copy_of, sources_of
from games.review.habits.totals import Totals, mode_name
from solver.habits import HabitJudge, strong_openers
from wordlists.models import words_of

MAX_GAMES_AT_ONCE = 60
# The scheduler's other chores wait for this one.
PASS_SECONDS = 0.3


def advance_study(
    visitor: Visitor, now: datetime, seconds: float, *, newest_first: bool = True
) -> HabitStudy:
    """Drops the games that no longer count, and adds as many new ones as the time allows.

    The study is unsaved if the visitor has never had a game.
    """
    study = HabitStudy.objects.filter(**owner_of(visitor)).first() or HabitStudy()
    totals, sources = Totals(**study.totals), sources_of(visitor)
    marks = {kind: source.mark() for kind, source in sources.items()}
    changed = [source for kind, source in sources.items() if marks[kind] != totals.mark(kind)]
    if not changed and not study.games_waiting:
        return study
    studied = StudiedGame.objects.filter(study=study.pk) if study.pk else StudiedGame.objects.none()
    gone = [
        pk
        for source in changed
        for pk in studied.filter(kind=source.kind)
        .exclude(game_id__in=source.games.values("pk"))
        .values_list("pk", flat=True)
    ]
    due = [
        pair
        for source in changed
        for pair in _next_games(source, studied.filter(kind=source.kind), newest_first)
    ]
    due.sort(key=lambda pair: pair[0].played_at, reverse=newest_first)
    new = _judge(due[:MAX_GAMES_AT_ONCE], time.monotonic() + seconds)
    openers = _strong_openers_lacking(totals, new)
    return _store(visitor, new, gone, openers, sum(count for count, _ in marks.values()), now)


def catch_up_studies(now: datetime, seconds: float = PASS_SECONDS) -> None:
    """Works on the study that has waited longest.

    It starts from the oldest game and a visit from the newest, so they do not do the same work.
    """
    if study := HabitStudy.objects.filter(games_waiting__gt=0).order_by("changed_at").first():
        # The turn is spent first, so that a study which fails cannot hold up the others.
        HabitStudy.objects.filter(pk=study.pk).update(changed_at=now)
        visitor = Visitor(study.visitor_key or uuid4(), study.user)
        advance_study(visitor, now, seconds, newest_first=False)


def clear_old_studies(now: datetime) -> None:
    """A browser's study holds copies of practice games, which are not kept for ever."""
    HabitStudy.objects.filter(user=None, changed_at__lt=now - ANONYMOUS_LIFETIME).delete()


def locked_study(visitor: Visitor, now: datetime) -> HabitStudy:
    """Also serves as the lock on an owner who has no row of their own, as a browser has none."""
    studies = HabitStudy.objects.select_for_update()
    return studies.get_or_create(**owner_of(visitor), defaults={"changed_at": now})[0]


def _next_games(
    source: Source, studied: QuerySet[StudiedGame], newest_first: bool
) -> list[tuple[StudiedGame, bool]]:
    """Each with whether it has a review."""
    waiting = source.games.exclude(pk__in=studied.values("game_id"))
    in_order = waiting.order_by(f"-{source.time_field}" if newest_first else source.time_field)
    return [
        (copy_of(game, source), not isinstance(game, Game) or game.puzzle.has_a_review)
        for game in in_order[:MAX_GAMES_AT_ONCE]
    ]


def _judge(due: Iterable[tuple[StudiedGame, bool]], deadline: float) -> list[StudiedGame]:
    """At least one, so that every call gets somewhere."""
    judge_on = cache(lambda list_key: HabitJudge(words_of(list_key)))
    done = []
    for game, has_a_review in due:
        if has_a_review:
            judge = judge_on(game.word_list_id)
            judged = judge.judge(game.words, game.answer, hard_mode=game.hard_mode)
            game.moves = [asdict(move) for move in judged.moves]
            game.opener_choice = judged.moves[0].choice
            game.choice, game.luck = judged.choice, judged.luck
        done.append(game)
        if time.monotonic() >= deadline:
            break
    return done


def _strong_openers_lacking(
    totals: Totals, games: Iterable[StudiedGame]
) -> dict[str, Sequence[tuple[str, float]]]:
    modes = {(game.word_list_id, game.hard_mode) for game in games if game.moves}
    return {
        mode_name(key, hard_mode): strong_openers(words_of(key), hard_mode=hard_mode)
        for key, hard_mode in modes
        if mode_name(key, hard_mode) not in totals.strong_openers
    }


@transaction.atomic
def _store(
    visitor: Visitor,
    new: Sequence[StudiedGame],
    gone: Sequence[int],
    openers: dict[str, Sequence[tuple[str, float]]],
    games_in_all: int,
    now: datetime,
) -> HabitStudy:
    study = locked_study(visitor, now)
    totals = Totals(**study.totals)
    totals.strong_openers |= openers
    leaving = study.games.filter(pk__in=gone)
    if totals.games_pointed_at.isdisjoint(gone):
        totals.subtract(leaving)
    leaving.delete()
    # They still differ if an example has gone, or if rows went with a deleted list.
    if study.games.count() != totals.games_studied:
        totals = Totals(strong_openers=totals.strong_openers)
        totals.add(study.games.order_by("pk"))
    # Another request may have stored some of them while these were being judged.
    rivals = study.games.filter(game_id__in=[game.game_id for game in new])
    stored = set(rivals.values_list("kind", "game_id"))
    new = [game for game in new if (game.kind, game.game_id) not in stored]
    for game in new:
        game.study = study
    totals.add(StudiedGame.objects.bulk_create(new))
    totals.survey(study.games.all())
    study.totals, study.changed_at = vars(totals), now
    study.games_waiting = max(games_in_all - totals.games_studied, 0)
    study.save()
    return study
