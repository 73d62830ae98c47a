import pytest

from games.daily.play import play_guess
from games.models import BlockedWord
from tests.games.factories import make_puzzle, new_visitor, noon_of, play
from tests.games.review.conftest import LOST_GAME

PAGE, API = "/puzzles/1/review/", "/api/v1/puzzles/1/review/"
both_routes = pytest.mark.parametrize("route", [PAGE, API])


@both_routes
def test_only_someone_who_has_finished_the_puzzle_gets_a_review(
    route, model_game, user, make_user, client, client_of
):
    midway = make_user("grace")
    play(model_game.puzzle, ["flier", "share"], new_visitor(midway))
    for outsider in (client, client_of(midway)):
        response = outsider.get(route)
        assert response.status_code == 403
        assert "stare" not in response.text.lower()
    response = client_of(user).get(route)
    assert response.status_code == 200
    assert "no-store" in response["Cache-Control"]


@both_routes
def test_a_puzzle_that_is_not_out_has_no_review(route, model_game, client):
    assert client.get(route.replace("/1/", "/2/")).status_code == 404


def test_a_visitor_without_an_account_gets_their_review(db, client):
    make_puzzle("stare")
    client.post("/api/v1/puzzles/1/guesses/", {"word": "stare", "turn": 1})
    assert "You took 1" in client.get(PAGE).text


def test_the_api_gives_the_model_case(model_game, user, client_of):
    review = client_of(user).get(API).json()
    move = review["moves"][2]
    assert move["before"] == ["scare", "snare", "spare", "stare"]
    assert (move["feedback"], move["after"]) == ("GBGGG", ["snare", "spare", "stare"])
    assert move["played"]["groups"] == [
        {"feedback": "GBGGG", "words": ["snare", "spare", "stare"]},
        {"feedback": "GGGGG", "words": ["scare"]},
    ]
    assert (move["pick"]["bits"], move["choice"], move["luck"]) == (2, 0.5, 0.5)
    assert move["explanation"].startswith("SCARE cost 0.5 guesses")
    assert [row["word"] for row in review["bot_game"]] == ["raise", "chant", "stare"]


def test_the_figures_of_a_loss_add_up_to_seven(user, client_of):
    play(make_puzzle("wight"), LOST_GAME, new_visitor(user))
    review = client_of(user).get(API).json()
    parts = [review[name] for name in ("bot_mean", "choice", "luck", "loss_term")]
    assert sum(parts) == pytest.approx(7) == review["score"]


def test_the_advice_for_the_last_turn_can_win(user, client_of):
    play(make_puzzle("wight"), LOST_GAME, new_visitor(user))
    assert client_of(user).get(API).json()["moves"][5]["pick"]["can_win"]


@pytest.mark.parametrize(("kept", "third_pick"), [(True, "scare"), (False, "antic")])
def test_the_bot_obeys_hard_mode_if_the_player_kept_it_on(kept, third_pick, user, client_of):
    puzzle, visitor = make_puzzle("stare"), new_visitor(user)
    play(puzzle, ["flier", "share"], visitor, hard_mode=True)
    play_guess(visitor, puzzle.number, "stare", 3, noon_of(puzzle), hard_mode=kept)
    assert client_of(user).get(API).json()["moves"][2]["pick"]["guess"] == third_pick


def test_a_word_that_an_admin_blocked_is_not_advised(model_game, user, client_of):
    BlockedWord.objects.create(word="antic")
    move = client_of(user).get(API).json()["moves"][2]
    assert (move["pick"]["guess"], move["choice"]) == ("caput", 0.5)


@both_routes
def test_a_word_that_left_the_answer_list_is_refused_with_the_reason(route, user, client_of):
    play(make_puzzle("salet"), ["salet"], new_visitor(user))
    response = client_of(user).get(route)
    assert response.status_code == 409
    assert "left the answer list" in response.text


def test_the_api_names_the_costliest_turn_and_has_no_loss_term(user, client_of):
    play(make_puzzle("stare"), ["raise", "chant", *["fuzzy"] * 4], new_visitor(user))
    review = client_of(user).get(API).json()
    assert [move["choice"] for move in review["moves"]] == [0, 0, 1, 1, 1, 1]
    assert (review["costliest_turn"], review["loss_term"]) == (3, 0)


def test_the_page_says_when_the_bot_loses_its_own_game(user, client_of):
    play(make_puzzle("wight"), LOST_GAME, new_visitor(user), hard_mode=True)
    assert "runs out of guesses" in client_of(user).get(PAGE).text
