"""Lessons as JSON values, which the API and `judge --coach --json` share."""

from collections.abc import Sequence
from typing import Any

from solver.coaching.lessons import Choice, Lessons
from solver.coaching.moves import Move


def summary_of(lessons: Lessons, part: slice = slice(None)) -> dict[str, Any]:
    """`part` cuts both lists. The counts are of the whole."""
    return {
        "gap": lessons.gap,
        "opener_cost": lessons.opener_cost,
        "opener_cost_at_least": lessons.opener_cost_at_least,
        "mistake_count": len(lessons.mistakes),
        "mistakes": [_mistake(lessons, each) for each in lessons.mistakes[part]],
        "unsettled_count": len(lessons.unsettled),
        "unsettled": [_move(lessons, each) for each in lessons.unsettled[part]],
    }


def _move(lessons: Lessons, move: Move) -> dict[str, Sequence[object]]:
    return {"history": lessons.history(move), "played": move.played}


def _mistake(lessons: Lessons, mistake: Choice) -> dict[str, Sequence[object]]:
    return _move(lessons, mistake.move) | {"best": mistake.best.guess, "cost": mistake.cost}
