from datetime import date

import pytest
from django.utils import translation

from games.daily.puzzles import fill_through
from games.daily.share import share_text
from games.models import Game, Puzzle
from games.players.calendars import month_of
from games.players.records import record_of
from tests.games.factories import MISSES, finish, make_puzzles, new_visitor, noon_of

pytestmark = pytest.mark.django_db


def record_after(scores):
    puzzles, visitor = make_puzzles(len(scores)), new_visitor()
    for puzzle, score in zip(puzzles, scores, strict=True):
        if score:
            finish(puzzle, score, visitor)
    return record_of(visitor.games(), puzzles[-1])


def test_a_loss_raises_the_average_and_fills_the_x_bar():
    tally = record_after([4, 4, 7, 4, 4]).tally
    assert (tally.played, tally.win_percent, tally.average) == (5, 80, 4.6)
    assert tally.counts == [0, 0, 0, 4, 0, 0, 1]


@pytest.mark.parametrize(
    ("scores", "current", "best"),
    [
        ([None], 0, 0),
        ([3, 3, 3], 3, 3),
        ([3, 3, None], 2, 2),
        ([3, 3, None, None], 0, 2),
        ([3, 3, 7], 0, 2),
        ([3, 3, None, 3], 1, 2),
        ([3, 7, 3, 3], 2, 2),
    ],
)
def test_a_streak_ends_with_a_loss_or_a_missed_day(scores, current, best):
    record = record_after(scores)
    assert (record.current_streak, record.best_streak) == (current, best)


def test_an_archive_game_mends_no_streak():
    (first, missed, today), visitor = make_puzzles(3), new_visitor()
    finish(first, 3, visitor)
    finish(today, 3, visitor)
    finish(missed, 3, visitor, now=noon_of(today))
    assert record_of(visitor.games(), today).best_streak == 1


def test_the_calendar_has_only_released_days_and_stops_at_the_first_and_current_month():
    fill_through(date(2027, 1, 30))
    fill_through(date(2027, 2, 5))
    current = Puzzle.objects.get(date=date(2027, 2, 2))
    finish(current, 4)

    january, february = (month_of(day, Game.objects.all(), current) for day in (date.min, date.max))

    assert (january.earlier, january.later, february.later) == (None, date(2027, 2, 1), None)
    linked = [day for week in february.weeks for day in week if day and day.puzzle]
    assert [(day.date.day, day.game and day.game.score) for day in linked] == [(1, None), (2, 4)]


@pytest.mark.parametrize(
    ("language", "heading", "day"), [("en", "Mon", 8), ("de", "Mo", 8), ("he", "א׳", 7)]
)
def test_a_week_begins_on_the_day_that_the_readers_language_has(language, heading, day):
    fill_through(date(2027, 2, 1))
    with translation.override(language):
        february = month_of(date.min, Game.objects.all(), Puzzle.objects.get(number=1))
        assert (february.weekday_names[0], february.weeks[1][0].date.day) == (heading, day)


@pytest.mark.parametrize("month", ["2027-13", "0000-01", "9999-12", "", "\0"])
def test_any_month_in_the_address_gives_a_calendar(client, month):
    assert client.get("/archive/", {"month": month}).status_code == 200


def test_share_text_has_the_score_a_blank_line_and_the_rows(settings):
    settings.SITE_NAME = "NAME"
    puzzle = Puzzle(number=1687, answer="rebus")
    game = Game(puzzle=puzzle, guesses="arise,route,rebus", score=3, hard_mode=True)
    assert share_text(game) == "NAME 1,687 3/6*\n\n⬛🟨⬛🟨🟨\n🟩⬛🟨⬛🟨\n🟩🟩🟩🟩🟩"
    assert share_text(game, high_contrast=True).splitlines()[3] == "🟧⬛🟦⬛🟦"
    loss = Game(puzzle=puzzle, guesses=",".join(MISSES), score=7)
    assert share_text(loss).startswith("NAME 1,687 X/6\n\n")
