"""A month of puzzles with one person's results, laid out in weeks."""

from calendar import MONDAY, Calendar
from dataclasses import dataclass
from datetime import date, timedelta

from django.utils.formats import get_format
from django.utils.translation import pgettext_lazy

from games.daily.puzzles import day_of, nearest_month
from games.models import Game, GameQuerySet, Puzzle
from sitekit.languages import ENGLISH, active_language

_WEEKDAY_NAMES = [
    pgettext_lazy("heads a narrow column", "Mon"),
    pgettext_lazy("heads a narrow column", "Tue"),
    pgettext_lazy("heads a narrow column", "Wed"),
    pgettext_lazy("heads a narrow column", "Thu"),
    pgettext_lazy("heads a narrow column", "Fri"),
    pgettext_lazy("heads a narrow column", "Sat"),
    pgettext_lazy("heads a narrow column", "Sun"),
]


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

    @property
    def weekday_names(self) -> list[str]:
        return [str(_WEEKDAY_NAMES[weekday]) for weekday in _readers_calendar().iterweekdays()]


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
        for week in _readers_calendar().monthdatescalendar(first.year, first.month)
    ]
    return Month(
        first,
        weeks,
        earlier=first - timedelta(1) if first > day_of(1, current) else None,
        later=following if following <= current.date else None,
    )


def _readers_calendar() -> Calendar:
    # Django's English is American, and would begin the week on Sunday.
    if active_language() == ENGLISH:
        return Calendar(MONDAY)
    # Django's day 0 is Sunday, and Python's is Monday.
    return Calendar((get_format("FIRST_DAY_OF_WEEK") - 1) % 7)
