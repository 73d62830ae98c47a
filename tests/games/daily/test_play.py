from datetime import timedelta

import pytest
from django.db import IntegrityError

from games.daily import days
from games.daily.line import Line, fresh_line
from games.daily.lookup import game_of
from games.daily.play import play_guess
from games.models import Game
from sitekit.refusals import Refusal
from tests.games.factories import (
    MISSES,
    finish,
    make_puzzle,
    make_puzzles,
    new_visitor,
    noon_of,
    play,
)

pytestmark = pytest.mark.django_db


def refusal_of(puzzle, visitor, word, turn, **options):
    with pytest.raises(Refusal) as caught:
        play_guess(visitor, puzzle.number, word, turn, noon_of(puzzle), **options)
    return caught.value.code, caught.value.message


def test_a_win_scores_its_guesses(puzzle):
    game = play(puzzle, ["arise", "route", "rebus"])
    assert game.history == [("arise", "BYBYY"), ("route", "GBYBY"), ("rebus", "GGGGG")]
    assert (game.status, game.score, game.revealed_answer) == ("won", 3, "rebus")


def test_the_sixth_guess_can_still_win(puzzle):
    assert play(puzzle, [*MISSES[:5], "rebus"]).score == 6


def test_six_misses_lose_and_score_seven(puzzle):
    game = play(puzzle, MISSES)
    assert (game.status, game.score, game.revealed_answer) == ("lost", 7, "rebus")


def test_people_may_guess_any_classic_word_in_any_case_with_spaces_around(puzzle):
    assert play(puzzle, [" Crane ", "SALET"]).words == ["crane", "salet"]


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("", "invalid_word"),
        ("cran", "invalid_word"),
        ("cranes", "invalid_word"),
        ("cr4ne", "invalid_word"),
        ("crâne", "invalid_word"),
        ("a,b,c", "invalid_word"),
        ("zzzzz", "not_in_list"),
    ],
)
def test_a_refused_word_costs_no_turn_and_stores_nothing(puzzle, word, code):
    assert refusal_of(puzzle, new_visitor(), word, 1)[0] == code
    assert not Game.objects.exists()


def test_refusals_come_in_order_length_list_greens_letters():
    puzzle, visitor = make_puzzle("stale"), new_visitor()
    play(puzzle, ["sling"], visitor, hard_mode=True)
    messages = [
        refusal_of(puzzle, visitor, word, 2)[1] for word in ("cra", "crzzz", "crane", "shake")
    ]
    assert messages == [
        "Not enough letters",
        "Not in the word list",
        "1st letter must be S",
        "Guess must contain L",
    ]
    assert game_of(visitor, puzzle.number, noon_of(puzzle)).words == ["sling"]


def test_hard_mode_knows_that_there_are_two_cs():
    puzzle, visitor = make_puzzle("cynic"), new_visitor()
    play(puzzle, ["cecum"], visitor, hard_mode=True)
    assert refusal_of(puzzle, visitor, "candy", 2) == ("hard_mode", "Guess must contain C twice")


def test_hard_mode_allows_a_grey_letter_again_and_a_yellow_in_the_same_place(puzzle):
    game = play(puzzle, ["arise", "prose"], hard_mode=True)
    assert (game.words, game.hard_mode) == (["arise", "prose"], True)


def test_hard_mode_may_be_switched_off_during_a_game_but_not_on(puzzle):
    visitor = new_visitor()
    play(puzzle, ["arise"], visitor, hard_mode=True)
    assert not play(puzzle, ["fuzzy"], visitor, hard_mode=False, first_turn=2).hard_mode
    assert refusal_of(puzzle, visitor, "rebus", 3, hard_mode=True)[0] == "hard_mode"


def test_the_same_word_and_turn_sent_twice_is_one_row_also_after_the_end(puzzle):
    visitor = new_visitor()
    play(puzzle, ["arise", "rebus"], visitor)
    assert play(puzzle, ["arise", "rebus"], visitor).words == ["arise", "rebus"]
    assert fresh_line(puzzle) == Line(1, 2)


@pytest.mark.parametrize("turn", [-1, 0, 1, 3])
def test_another_word_for_any_turn_but_the_next_is_a_conflict(puzzle, turn):
    visitor = new_visitor()
    play(puzzle, ["arise"], visitor)
    assert refusal_of(puzzle, visitor, "crane", turn)[0] == "wrong_turn"


def test_a_finished_game_takes_no_more_guesses(puzzle):
    visitor = new_visitor()
    finish(puzzle, 1, visitor)
    assert refusal_of(puzzle, visitor, "crane", 2)[0] == "game_over"


@pytest.mark.parametrize(("minutes_late", "played"), [(3, 1), (59, 1), (60, 0)])
def test_a_game_begun_before_midnight_counts_for_its_day_until_that_closes(minutes_late, played):
    yesterday, today = make_puzzles(2)
    midnight, visitor = days.start_of(today.date), new_visitor()
    play(yesterday, ["arise"], visitor, now=midnight - timedelta(minutes=2))
    later = midnight + timedelta(minutes=minutes_late)
    assert play(yesterday, ["rebus"], visitor, now=later, first_turn=2).status == "won"
    assert (fresh_line(yesterday).played, fresh_line(today).played) == (played, 0)


def test_a_past_puzzle_is_an_archive_game_from_the_first_minute(user):
    yesterday, today = make_puzzles(2)
    game = finish(yesterday, 2, new_visitor(user), now=days.start_of(today.date))
    assert (game.archive, game.ranked, fresh_line(yesterday).played) == (True, False, 0)


def test_the_database_refuses_a_second_game_of_one_puzzle(puzzle):
    game = play(puzzle, ["arise"])
    game.pk = None
    with pytest.raises(IntegrityError):
        game.save()
