import random
from collections import Counter
from datetime import timedelta
from statistics import mean

import pytest

from games.models import BlockedWord, CrowdDay, CrowdGame, CrowdPosition, Game, Player
from games.players.adoption import adopt_games
from games.players.moderation import delete_games, set_games_excluded, set_players_excluded
from games.review.crowd import upkeep
from games.review.crowd.comparison import crowd_beside
from games.review.crowd.upkeep import follow_crowds
from games.review.reviews import review_of
from tests.games.factories import make_puzzle, new_visitor, noon_of, play

PAGE, API = "/puzzles/1/review/", "/api/v1/puzzles/1/review/"
OTHERS = [
    *[["flier", "share", "stare"]] * 3,
    *[["flier", "crate", "stare"]] * 2,
    ["raise", "stare"],
]


def catch_up():
    follow_crowds(seconds=600)


def only(game):
    return Game.objects.filter(pk=game.pk)


@pytest.fixture
def crowd(model_game):
    games = [play(model_game.puzzle, words) for words in OTHERS]
    catch_up()
    return games


@pytest.fixture
def others(user, client_of):
    client = client_of(user)

    def look():
        catch_up()
        return client.get(API).json()["others"]

    return look


def counts(move):
    return [(common["guess"], common["players"]) for common in move["guesses"]]


def test_a_move_shows_the_others_guesses_where_five_of_them_were(crowd, others, model_game):
    first, second, *later = others()["moves"]
    assert counts(first) == [("flier", 5), ("raise", 1)]
    assert [common["share"] for common in second["guesses"]] == [0.6, 0.4]
    assert second["guesses"][0]["choice"] == float(review_of(model_game).moves[1].choice)
    assert first["guesses"][1]["choice"] == 0
    assert later == [None] * 3


def test_the_page_shows_the_others_and_says_that_they_may_lag(crowd, user, client_of):
    page = client_of(user).get(PAGE).text
    for text in ("6 other players were here", "83%", "Your choices cost", "may lag"):
        assert text in page
    assert page.count("other players were here") == 2


def test_my_own_game_does_not_make_up_the_five(model_game, others):
    for words in OTHERS[:4]:
        play(model_game.puzzle, words)
    assert others() == {"day": None, "moves": [None] * 5}


def test_unfinished_and_archive_games_do_not_enter(crowd, others, model_game):
    puzzle = model_game.puzzle
    play(puzzle, ["flier"])
    play(puzzle, ["flier", "stare"], now=noon_of(puzzle) + timedelta(5))
    assert others()["day"]["players"] == 6


def test_a_blocked_word_is_not_shown_but_its_players_count(crowd, others):
    BlockedWord.objects.create(word="share")
    second = others()["moves"][1]
    assert (second["players"], counts(second)) == (5, [("crate", 2)])


def test_exclusions_are_followed_even_if_the_tally_comes_out_the_same(crowd, others):
    set_games_excluded(only(crowd[0]), True)
    assert counts(others()["moves"][0]) == [("flier", 4), ("raise", 1)]
    set_games_excluded(only(crowd[0]), False)
    set_players_excluded(Player.objects.filter(pk=crowd[3].player_id), True)
    others()
    assert set(CrowdGame.objects.values_list("pk")) == set(Game.objects.counted().values_list("pk"))


def test_a_game_that_an_adoption_drops_leaves_the_crowd(crowd, others, model_game, user):
    browser = new_visitor()
    play(model_game.puzzle, ["audio", "stare"], browser)
    assert others()["day"]["players"] == 7
    adopt_games(user, browser.key)
    assert others()["day"]["players"] == 6


def test_a_day_that_was_deleted_is_built_again_and_not_shown_until_it_is_whole(
    crowd, others, model_game
):
    before = others()["day"]
    CrowdDay.objects.all().delete()
    for _ in range(6):
        follow_crowds(seconds=0)
    assert CrowdGame.objects.count() == 6
    assert crowd_beside(model_game, review_of(model_game), ()).day is None
    assert others()["day"] == pytest.approx(before)


def test_a_day_whose_games_are_all_deleted_keeps_no_guesses(crowd):
    delete_games(Game.objects.all())
    catch_up()
    assert not CrowdPosition.objects.exists()
    assert not CrowdGame.objects.exists()


def test_a_pass_with_nothing_to_do_takes_one_statement(crowd, django_assert_num_queries):
    with django_assert_num_queries(1):
        catch_up()


def test_of_two_schedulers_only_one_enters_a_game(crowd, others, model_game, monkeypatch):
    play(model_game.puzzle, ["stare"])
    differences = upkeep._differences

    def overtaken(day):
        found = differences(day)
        monkeypatch.undo()
        catch_up()
        return found

    monkeypatch.setattr(upkeep, "_differences", overtaken)
    assert others()["day"]["players"] == 7


@pytest.mark.slow
def test_the_figures_equal_those_of_the_counted_games_own_reviews(db, monkeypatch):
    monkeypatch.setattr(upkeep, "MAX_GAMES_AT_ONCE", 4)
    chance, puzzle, games = random.Random(0), make_puzzle("stare"), []
    for _ in range(24):
        words = [chance.choice(["flier", "audio"]), chance.choice(["share", "scare"]), "stare"]
        games.append(play(puzzle, words, hard_mode=chance.random() < 0.3))
        if chance.random() < 0.3:
            catch_up()
            set_games_excluded(only(chance.choice(games)), chance.random() < 0.7)
    catch_up()
    reviews = {game: review_of(game) for game in games}
    for game, review in reviews.items():
        rest = list(Game.objects.counted().exclude(pk=game.pk))
        shown = crowd_beside(game, review, ())
        assert shown.day.choice == pytest.approx(mean(reviews[each].choice for each in rest))
        assert shown.day.luck == pytest.approx(mean(reviews[each].luck for each in rest))
        for turn, move in enumerate(shown.moves):
            there = [each for each in rest if each.words[:turn] == game.words[:turn]]
            assert (move is not None) == (len(there) >= 5)
            if move:
                played = Counter(each.words[turn] for each in there)
                assert {common.guess: common.players for common in move.guesses} == played
                lucks = [reviews[each].moves[turn].luck for each in there]
                assert move.luck == pytest.approx(mean(lucks))
