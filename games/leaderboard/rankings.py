"""A leaderboard as one viewer sees it. A crowded one is cached, but never the viewer's own row."""

import json
from bisect import bisect_left, insort
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from django.core.cache import cache

from games.daily import days
from games.figures.totals import Totals
from games.leaderboard.boards import (
    PAGE_SIZE,
    Leaderboard,
    Period,
    Sort,
    Standing,
    leaderboard,
    order_of,
    ranked_by,
    standings_of,
)
from games.models import League, Player, Puzzle
from sitekit.cache_tokens import CacheToken

CACHE_SECONDS = 60
REFRESH_SECONDS = CACHE_SECONDS // 2
# Leaderboards are cached from this many players. Smaller ones are quick enough to rank each time.
MIN_PLAYERS_TO_CACHE = 4 * PAGE_SIZE
_TOKEN = CacheToken("rankings-token", kept_seconds=None)


@dataclass(frozen=True)
class Ranking:
    ranked: Sequence[Standing]
    mine: Standing | None


def ranking_for(
    user_id: int | None, period: Period, sort: Sort, now: datetime, league: League | None = None
) -> Ranking:
    if league:
        return _exact(leaderboard(period, sort, now, league), user_id)
    stamp = _stamp(now)
    cached = cache.get(_key(period, sort))
    if cached and cached["stamp"] == stamp and abs(now.timestamp() - cached["at"]) < CACHE_SECONDS:
        return _with_own_row(cached, user_id, period, sort, now)
    board = leaderboard(period, sort, now)
    _keep(board, stamp, now)
    return _exact(board, user_id)


def refresh_rankings(now: datetime) -> None:
    """Renews the cached leaderboards, so that no visitor has to wait for one to be ranked."""
    # Never create today's puzzle here: under a wrong clock, the scheduler would create years of
    # them.
    has_begun = Puzzle.objects.filter(date=days.today(now)).exists()
    if not has_begun or Player.objects.filter(user__isnull=False).count() < MIN_PLAYERS_TO_CACHE:
        return
    for period in Period:
        stamp = _stamp(now)
        standings = standings_of(period, now)
        for sort in Sort:
            _keep(ranked_by(standings, period, sort), stamp, now)


def drop_rankings_on_commit() -> None:
    _TOKEN.replace_on_commit()


def _exact(board: Leaderboard, user_id: int | None) -> Ranking:
    return Ranking(board.ranked, board.standing_of(user_id))


def _keep(board: Leaderboard, stamp: str, now: datetime) -> None:
    if len(board.ranked) + len(board.unranked) >= MIN_PLAYERS_TO_CACHE:
        users, rows = [row.user_id for row in board.ranked], list(map(_packed, board.ranked))
        value = {"stamp": stamp, "at": now.timestamp(), "users": users, "rows": rows}
        cache.set(_key(board.period, board.sort), value, CACHE_SECONDS)


def _with_own_row(
    cached: dict[str, Any], user_id: int | None, period: Period, sort: Sort, now: datetime
) -> Ranking:
    rows = cached["rows"]
    if user_id is None:
        return Ranking(_PackedRows(rows, period, sort, None), None)
    if user_id in cached["users"]:
        del rows[cached["users"].index(user_id)]
    mine = next(iter(standings_of(period, now, Player.objects.filter(user=user_id))), None)
    ranked = _PackedRows(rows, period, sort, mine)
    if mine and order_of(mine, period, sort):
        insort(rows, _packed(mine), key=ranked.order_of)
        mine.rank = ranked.rank_of(mine)
    return Ranking(ranked, mine)


@dataclass(frozen=True)
class _PackedRows(Sequence[Standing]):
    """Rows stay text until they are asked for, so that a page costs the same at any crowd."""

    rows: list[str]
    period: Period
    sort: Sort
    mine: Standing | None

    def __len__(self) -> int:
        return len(self.rows)

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, slice):
            return self[index : index + 1 or None][0]
        standings = list(map(_unpacked, self.rows[index]))
        for row in standings:
            row.rank = self.rank_of(row)
        mine = self.mine
        return [mine if mine and row.user_id == mine.user_id else row for row in standings]

    def order_of(self, row: str) -> tuple[Any, ...]:
        return order_of(_unpacked(row), self.period, self.sort)

    def rank_of(self, row: Standing) -> int:
        figure_alone = order_of(row, self.period, self.sort)[:1]
        return 1 + bisect_left(self.rows, figure_alone, key=self.order_of)


def _packed(row: Standing) -> str:
    return json.dumps([row.user_id, row.name, row.simulated, *vars(row.totals).values()])


def _unpacked(text: str) -> Standing:
    user_id, name, simulated, *figures = json.loads(text)
    return Standing(user_id, name, simulated, Totals(*figures))


def _stamp(now: datetime) -> str:
    """Take it before the games are read, or a slow reader could undo an admin's change."""
    return f"{_TOKEN.current()} {days.today(now)} {days.last_closed(now)}"


def _key(period: Period, sort: Sort) -> str:
    return f"ranking:{period}:{sort}"
