"""One person's record: their figures and streaks, with what they brought from another site."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import count
from operator import add

from games.daily.puzzles import number_on
from games.models import BroughtRecord, GameQuerySet, Puzzle, Tally
from solver.words import LOSS_SCORE


@dataclass(frozen=True)
class Record:
    tally: Tally
    current_streak: int
    best_streak: int
    # The two parts of the tally, if it has two.
    here: Tally | None = None
    brought: Tally | None = None


def record_of(games: GameQuerySet, current: Puzzle, brought: BroughtRecord | None = None) -> Record:
    scores = dict(games.counted().values_list("puzzle", "score"))
    counts = [list(scores.values()).count(score) for score in range(1, LOSS_SCORE + 1)]

    streak_at: dict[int, int] = {}
    for number, score in sorted(scores.items()):
        streak_at[number] = 0 if score == LOSS_SCORE else streak_at.get(number - 1, 0) + 1
    if brought:
        carried = _carried_on(brought.current_streak, number_on(brought.as_of, current), scores)
        # Days that were played on both sites must not count twice.
        streak_at |= {day: max(run, streak_at.get(day, 0)) for day, run in carried.items()}
    # A streak lives until today's game is lost or the day is missed.
    current_streak = streak_at.get(current.number, streak_at.get(current.number - 1, 0))
    best_streak = max(streak_at.values(), default=0)

    if not brought:
        return Record(_tally(counts), current_streak, best_streak)
    return Record(
        _tally(list(map(add, counts, brought.counts))),
        current_streak,
        max(best_streak, brought.best_streak),
        here=_tally(counts),
        brought=_tally(brought.counts),
    )


def _carried_on(streak: int, brought_on: int, scores: Mapping[int, int | None]) -> dict[int, int]:
    """A brought streak on each day that it lasts. Its own day needs no game here."""
    streak_at = {}
    for number in count(brought_on):
        score = scores.get(number)
        if score == LOSS_SCORE or (score is None and number > brought_on):
            break
        streak += score is not None
        streak_at[number] = streak
    return streak_at


def _tally(counts: list[int]) -> Tally:
    return Tally(**dict(zip(Tally.COLUMNS, counts, strict=True)))
