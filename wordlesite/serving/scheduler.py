"""The scheduler part. Chores are plain calls, so they need no free worker and no broker."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from threading import Event, Thread

from django.conf import settings
from django.core.management import call_command
from django.db import close_old_connections, connection
from django.utils import timezone

from arena.contests.closing import advance_contests
from arena.queue.turns import sweep
from games.figures.rollup import roll_up
from games.leaderboard.rankings import REFRESH_SECONDS, refresh_rankings
from games.leagues.chat.sending import ChatSender
from games.leagues.chat_exports.importing import clear_abandoned_imports
from games.leagues.membership import tend_leagues
from games.practice.retention import clear_old_practice
from games.review.crowd.upkeep import follow_crowds
from games.review.habits.upkeep import catch_up_studies, clear_old_studies
from sitekit.repeats import clear_old_receipts
from wordlesite import heartbeats
from wordlesite.serving import embedded_broker

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.5


@dataclass
class Chore:
    name: str
    every_seconds: float
    do: Callable[[], object]
    due: float = 0


def chores() -> list[Chore]:
    return [_heartbeat(), *_urgent_chores(), *_slow_chores()]


def _heartbeat() -> Chore:
    return Chore("beat", heartbeats.INTERVAL_SECONDS, lambda: heartbeats.beat(heartbeats.SCHEDULER))


def _urgent_chores() -> list[Chore]:
    chat = Chore("tell the leagues' chats", 1, ChatSender())
    return [*_arena_chores(), chat] if settings.ARENA else [chat]


def _arena_chores() -> list[Chore]:
    return [
        Chore("sweep the queue", 2, lambda: sweep(timezone.now())),
        # Often, because members are waiting for results, and a close takes two passes.
        Chore("close contests", TICK_SECONDS, lambda: advance_contests(timezone.now())),
    ]


def _slow_chores() -> list[Chore]:
    """On a large site, any of these can take longer than the heartbeat may be silent."""
    return [
        # Often, because leaderboards are slow between an exclusion and the next pass.
        Chore("roll up closed days", 10, lambda: roll_up(timezone.now())),
        Chore("rank the crowd", REFRESH_SECONDS, lambda: refresh_rankings(timezone.now())),
        Chore("follow what everyone played", 3, follow_crowds),
        Chore("study players' habits", 1, lambda: catch_up_studies(timezone.now())),
        Chore("tend the leagues", 60, lambda: tend_leagues(timezone.now())),
        Chore("undo abandoned imports", 60, lambda: clear_abandoned_imports(timezone.now())),
        Chore("prune the broker", 60, embedded_broker.prune),
        Chore("clear old practice", 3600, lambda: clear_old_practice(timezone.now())),
        Chore("clear old studies", 3600, lambda: clear_old_studies(timezone.now())),
        Chore("clear old sessions", 24 * 3600, lambda: call_command("clearsessions")),
        Chore("clear old receipts", 24 * 3600, lambda: clear_old_receipts(timezone.now())),
    ]


def run(stop: Event | None = None) -> None:
    """Each group of chores has a thread, so that none waits for another group's."""
    stop = stop or Event()
    threads = [
        Thread(target=_follow, args=(timetable, stop), daemon=True)
        for timetable in ([_heartbeat()], _urgent_chores(), _slow_chores())
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()


def _follow(timetable: list[Chore], stop: Event) -> None:
    with closing(connection):
        while not stop.is_set():
            do_what_is_due(timetable, time.monotonic())
            stop.wait(TICK_SECONDS)


def do_what_is_due(timetable: Iterable[Chore], clock: float) -> None:
    for chore in timetable:
        if clock >= chore.due:
            chore.due = clock + chore.every_seconds
            try:
                close_old_connections()
                chore.do()
            except Exception:
                logger.exception("Could not %s; it will be tried again.", chore.name)
