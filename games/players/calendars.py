"""A month of puzzles with one person's results, laid out in weeks."""

from calendar import Calendar
from dataclasses import dataclass
from datetime import date, timedelta

from games.daily.puzzles import day_of, nearest_month
from games.models import Game, GameQuerySet, Puzzle


@dataclass(frozen=True)
class Day:
    date: date
    puzzle: Puzzle | None
    game: Game | None


@dataclass(frozen=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    earlier: date | None
    later: date | None


def month_of(wanted: date, games: GameQuerySet, current: Puzzle) -> Month:
    """The month of this date, or the nearest one that has puzzles."""
    first, following = nearest_month(wanted, current)

    released = Puzzle.objects.filter(date__gte=first, date__lt=following, pk__lte=current.number)
    puzzles = {puzzle.date: puzzle for puzzle in released.select_related("tally")}
    played = games.filter(puzzle__in=released).select_related("puzzle")
    results = {game.puzzle.date: game for game in played}

    weeks = [
        [
            Day(day, puzzles.get(day), results.get(day)) if first <= day < following else None
            for day in week
        ]
        for week in Calendar().monthdatescalendar(first.year, first.month)
    ]
    return Month(
        first,
        weeks,
        earlier=first - timedelta(1) if first > day_of(1, current) else None,
        later=following if following <= current.date else None,
    )
