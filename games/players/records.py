"""One person's record: their figures and streaks."""

from dataclasses import dataclass

from games.models import GameQuerySet, Puzzle, Tally
from solver.words import LOSS_SCORE


@dataclass(frozen=True)
class Record:
    tally: Tally
    current_streak: int
    best_streak: int


def record_of(games: GameQuerySet, current: Puzzle) -> Record:
    scores = dict(games.counted().values_list("puzzle", "score"))
    counts = [list(scores.values()).count(score) for score in range(1, LOSS_SCORE + 1)]

    streak_at: dict[int, int] = {}
    for number, score in sorted(scores.items()):
        streak_at[number] = 0 if score == LOSS_SCORE else streak_at.get(number - 1, 0) + 1
    # A streak lives until today's game is lost or the day is missed.
    current_streak = streak_at.get(current.number, streak_at.get(current.number - 1, 0))

    tally = Tally(**dict(zip(Tally.COLUMNS, counts, strict=True)))
    return Record(tally, current_streak, max(streak_at.values(), default=0))
