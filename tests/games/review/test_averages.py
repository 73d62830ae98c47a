from datetime import timedelta

import pytest
from django.template.loader import render_to_string

from games.models import Game, Player
from games.review.averages import MAX_REVIEWS_PER_VISIT, review_averages
from solver.review import review_game
from tests.games.factories import finish, make_puzzle, make_puzzles, new_visitor, noon_of, play
from tests.games.review.conftest import LOST_GAME

pytestmark = pytest.mark.django_db


def test_finishing_a_game_does_not_pay_for_its_review(model_game):
    model_game.refresh_from_db()
    assert (model_game.choice, model_game.luck) == (None, None)


def test_a_win_and_a_loss_add_up_to_their_average_score():
    visitor, games = new_visitor(), [["crane", "wight"], LOST_GAME]
    for puzzle, words in zip(make_puzzles(2, "wight"), games, strict=True):
        play(puzzle, words, visitor)
    averages = review_averages(Player.objects.get())
    reviews = [review_game(words, "wight") for words in games]
    assert averages.games == 2
    assert averages.bot_mean == pytest.approx(reviews[0].bot_mean)
    assert averages.choice == pytest.approx((reviews[0].choice + reviews[1].choice) / 2)
    assert averages.bot_mean + averages.choice + averages.luck == pytest.approx((2 + 7) / 2)


def test_only_games_that_count_in_the_average_are_reviewed():
    archived, excluded, unfinished = make_puzzles(3)
    visitor = new_visitor()
    finish(archived, 3, visitor, now=noon_of(archived) + timedelta(days=2))
    finish(excluded, 3, visitor)
    Game.objects.filter(puzzle=excluded).update(excluded=True)
    play(unfinished, ["crane"], visitor)
    assert review_averages(Player.objects.get()) is None


def test_someone_who_never_played_has_no_averages():
    assert review_averages(None) is None
    assert render_to_string("games/review/_averages.html", {"averages": None}).strip() == ""


def test_a_long_record_is_reviewed_a_part_at_each_visit_and_only_once(django_assert_num_queries):
    visitor = new_visitor()
    for puzzle in make_puzzles(MAX_REVIEWS_PER_VISIT + 2):
        finish(puzzle, 1, visitor)
    player = Player.objects.get()

    first = review_averages(player)
    assert (first.games, first.games_waiting) == (MAX_REVIEWS_PER_VISIT, 2)
    assert set(Game.objects.filter(choice=None).values_list("puzzle", flat=True)) == {1, 2}

    panel = render_to_string("games/review/_averages.html", {"averages": first})
    assert "2 more to review" in panel

    assert review_averages(player).games_waiting == 0
    with django_assert_num_queries(2):
        assert review_averages(player).games == MAX_REVIEWS_PER_VISIT + 2


def test_a_word_that_left_the_answer_list_is_left_out():
    game = finish(make_puzzle("salet"), 2)
    assert review_averages(game.player) is None
