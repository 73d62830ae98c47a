"""Where the marks of the statistics page's chart go. Its template draws them."""

from dataclasses import dataclass

from games.figures.statistics import Day
from solver.words import LOSS_SCORE

LEFT, WIDTH = 30, 860
SCORES_TOP, SCORES_HEIGHT = 10, 180
PLAYED_BOTTOM, PLAYED_HEIGHT = 260, 50


@dataclass(frozen=True)
class Mark:
    day: Day
    x: float
    average_y: float | None
    winners_y: float | None
    bar_top: float


@dataclass(frozen=True)
class Chart:
    marks: list[Mark]
    levels: dict[int, float]
    bar_width: float
    most_played: int


def chart_of(oldest_first: list[Day]) -> Chart:
    step = WIDTH / len(oldest_first)
    most_played = max(day.tally.played for day in oldest_first)
    marks = [
        Mark(
            day,
            x=round(LEFT + (index + 0.5) * step, 1),
            average_y=day.tally.average and _height(day.tally.average),
            winners_y=day.tally.winners_average and _height(day.tally.winners_average),
            bar_top=round(PLAYED_BOTTOM - PLAYED_HEIGHT * day.tally.played / (most_played or 1), 1),
        )
        for index, day in enumerate(oldest_first)
    ]
    levels = {score: _height(score) for score in range(1, LOSS_SCORE + 1)}
    return Chart(marks, levels, round(min(0.7 * step, 30), 2), most_played)


def _height(score: float) -> float:
    return round(SCORES_TOP + SCORES_HEIGHT * (LOSS_SCORE - score) / (LOSS_SCORE - 1), 1)
