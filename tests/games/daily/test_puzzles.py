import random
from datetime import UTC, date, datetime, timedelta
from itertools import pairwise

import pytest
from django.http import Http404
from django.test import override_settings

from games.daily import days
from games.daily.puzzles import current_puzzle, fill_through, released_puzzle
from games.daily.schedule import block_word, schedule_word
from games.models import BlockedWord, Puzzle
from sitekit.refusals import Refusal
from solver.words import ANSWERS
from tests.games.factories import finish

pytestmark = pytest.mark.django_db

NOW = datetime(2027, 3, 1, 12, tzinfo=UTC)
BLOCKED = {"agora", "fibre", "gipsy", "gypsy", "lynch", "pupal", "slave", "wench"}


def answers():
    return list(Puzzle.objects.order_by("number").values_list("answer", flat=True))


def unused_word():
    return next(word for word in ("crane", "shake", "abide") if word not in answers())


def test_the_sites_first_day_is_puzzle_one_and_keeps_its_word():
    first = current_puzzle(NOW)
    assert (first.number, first.date) == (1, date(2027, 3, 1))
    assert current_puzzle(NOW + timedelta(hours=11)).answer == first.answer


def test_days_on_which_nobody_came_still_have_their_puzzles():
    current_puzzle(NOW)
    assert released_puzzle(3, NOW + timedelta(4)).date == date(2027, 3, 3)
    assert current_puzzle(NOW + timedelta(4)).number == 5


@pytest.mark.parametrize("number", [0, 2, 3, 10**30])
def test_a_future_puzzle_is_not_found_even_if_it_has_been_drawn(number):
    current_puzzle(NOW)
    fill_through(date(2027, 3, 2))
    with pytest.raises(Http404):
        released_puzzle(number, NOW)


def test_no_word_repeats_until_all_are_used_and_blocked_ones_never_come():
    allowed = sorted(set(ANSWERS) - BLOCKED)
    for day in (0, 1000, 2 * len(allowed) - 1):
        fill_through(NOW.date() + timedelta(day), random.Random(day))
    assert sorted(answers()[: len(allowed)]) == sorted(answers()[len(allowed) :]) == allowed
    assert set(ANSWERS) > BLOCKED


def test_two_sites_draw_different_words():
    draws = []
    for _ in range(2):
        Puzzle.objects.all().delete()
        current_puzzle(NOW)
        current_puzzle(NOW + timedelta(5))
        draws.append(answers())
    assert draws[0] != draws[1]


def test_the_day_turns_in_the_sites_time_zone():
    with override_settings(TIME_ZONE="Pacific/Auckland"):
        assert current_puzzle(NOW - timedelta(hours=1, seconds=1)).date == date(2027, 3, 1)
        assert current_puzzle(NOW - timedelta(hours=1)).date == date(2027, 3, 2)


@pytest.mark.parametrize(
    ("zone", "change", "hours"),
    [
        ("Europe/Berlin", date(2027, 3, 28), 23),
        ("Europe/Berlin", date(2027, 10, 31), 25),
        ("America/Havana", date(2027, 3, 14), 23),  # has no midnight
        ("America/Havana", date(2027, 11, 7), 25),  # has two
    ],
)
def test_no_puzzle_is_skipped_or_repeated_when_the_clocks_change(zone, change, hours):
    with override_settings(TIME_ZONE=zone):
        start = days.start_of(change)
        moments = [start + timedelta(hours=hour) for hour in range(-2, 30)]
        numbers = [current_puzzle(moment).number for moment in moments]
        assert days.next_turn(start) - start == timedelta(hours=hours)
    assert numbers.count(2) == hours
    assert {later - earlier for earlier, later in pairwise(numbers)} == {0, 1}


def test_moving_the_time_zone_west_on_the_first_day_keeps_puzzle_one():
    with override_settings(TIME_ZONE="Pacific/Auckland"):
        first = current_puzzle(NOW)
    assert current_puzzle(NOW) == released_puzzle(1, NOW) == first


def test_blocking_a_word_moves_no_released_puzzle_but_redraws_a_future_one():
    current_puzzle(NOW - timedelta(1))
    fill_through(date(2027, 3, 3))
    before = answers()
    for word in before[:3]:
        block_word(word, NOW)
    after = answers()
    assert [old == new for old, new in zip(before, after, strict=True)] == [True, True, False, True]
    assert not BlockedWord.objects.filter(word=after[2]).exists()


def test_a_scheduled_word_comes_on_its_day_and_on_no_other():
    current_puzzle(NOW)
    word = unused_word()
    schedule_word(date(2027, 3, 9), word, NOW)
    schedule_word(date(2027, 3, 5), word, NOW)
    assert current_puzzle(NOW + timedelta(4)).answer == word
    assert answers().count(word) == 1


@pytest.mark.parametrize(
    ("day", "word", "code"),
    [
        (date(2027, 3, 1), None, "not_a_future_day"),
        (date(2031, 1, 1), None, "not_a_future_day"),
        (date(2027, 3, 2), "salet", "not_an_answer"),
        (date(2027, 3, 2), "slave", "blocked"),
    ],
)
def test_scheduling_is_refused_with_its_cause(day, word, code):
    current_puzzle(NOW)
    with pytest.raises(Refusal) as caught:
        schedule_word(day, word or unused_word(), NOW)
    assert caught.value.code == code


def test_a_used_word_cannot_be_scheduled_again():
    with pytest.raises(Refusal, match="has been used"):
        schedule_word(date(2027, 3, 2), current_puzzle(NOW).answer, NOW)


def test_a_played_puzzles_word_cannot_change_even_if_the_clock_goes_back():
    current_puzzle(NOW)
    finish(current_puzzle(NOW + timedelta(1)), 1)
    with pytest.raises(Refusal, match="has been played"):
        schedule_word(date(2027, 3, 2), unused_word(), NOW)
