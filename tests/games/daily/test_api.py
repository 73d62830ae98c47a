import pytest
from django.core.cache import cache
from django.test import Client

from games.daily.line import cached_line
from games.daily.visitors import COOKIE_NAME, COOKIE_SECONDS
from games.models import Game, Player
from tests.games.factories import MISSES, finish, make_puzzles, send_guess

TODAY = "/api/v1/puzzles/today/"


def test_before_the_first_guess_the_game_is_playing_with_no_rows(client, puzzle):
    state = client.get(TODAY).json()
    assert (state["number"], state["date"]) == (1, str(puzzle.date))
    assert state["line"] == {"played": 0, "average": None}
    assert state["game"] == {"status": "playing", "hard_mode": False, "rows": [], "answer": None}


@pytest.mark.parametrize("path", ["/", "/puzzles/1/", TODAY, "/me/", "/archive/", "/leaderboard/"])
def test_viewing_a_page_stores_no_player_or_game(client, client_of, user, puzzle, path):
    assert client.get(path).status_code == client_of(user).get(path).status_code == 200
    assert not Player.objects.exists()


def test_a_reload_keeps_the_board_and_renews_the_cookie(client, puzzle):
    send_guess(client, " Arise ", 1)
    response = client.get("/api/v1/puzzles/1/")
    assert response.json()["game"]["rows"] == [{"word": "arise", "feedback": "BYBYY"}]
    assert response.cookies[COOKIE_NAME]["max-age"] == COOKIE_SECONDS
    assert "no-store" in response["Cache-Control"]


def test_a_forged_cookie_opens_nobodys_game(client, puzzle):
    send_guess(client, "arise", 1)
    forger = Client()
    forger.cookies[COOKIE_NAME] = Player.objects.get().pk.hex
    assert forger.get(TODAY).json()["game"]["rows"] == []


def test_the_answer_is_in_no_reply_until_the_game_ends(client, puzzle):
    for turn, word in enumerate(MISSES[:5], start=1):
        for response in (
            send_guess(client, word, turn),
            client.get("/"),
            client.get("/puzzles/1/"),
        ):
            assert "rebus" not in response.text.lower()
    assert send_guess(client, MISSES[5], 6).json()["game"]["answer"] == "rebus"


def test_every_reply_carries_the_line_and_a_finisher_is_in_their_own(client, puzzle):
    finish(puzzle, 4)
    assert send_guess(client, "arise", 1).json()["line"] == {"played": 1, "average": 4}
    assert send_guess(client, "rebus", 2).json()["line"] == {"played": 2, "average": 3}


@pytest.mark.parametrize(
    ("word", "turn", "status", "code"),
    [
        ("cra", 2, 400, "invalid_word"),
        ("", 2, 400, "invalid_word"),
        (None, 2, 400, "invalid_word"),
        (["crane"], 2, 400, "invalid_word"),
        ("cra\0e", 2, 400, "invalid_word"),
        ("zzzzz", 2, 400, "not_in_list"),
        ("fuzzy", 2, 400, "hard_mode"),
        ("route", "soon", 400, "invalid_request"),
        ("route", 1, 409, "wrong_turn"),
    ],
)
def test_a_refusal_is_a_code_and_a_message(client, puzzle, word, turn, status, code):
    send_guess(client, "arise", 1, hard_mode=True)
    response = send_guess(client, word, turn)
    assert (response.status_code, response.json()["code"]) == (status, code)
    assert set(response.json()) == {"code", "message"}
    assert Game.objects.get().words == ["arise"]


@pytest.mark.parametrize("body", ["{", "[]", "null", "[" * 100_000, " " * 3_000_000])
def test_a_body_that_is_no_guess_is_refused(client, puzzle, body):
    response = client.post("/api/v1/puzzles/1/guesses/", body, "application/json")
    assert response.status_code in (400, 413)
    assert set(response.json()) == {"code", "message"}


def test_a_form_post_that_leaves_out_hard_mode_keeps_it(client, puzzle):
    send_guess(client, "arise", 1, hard_mode=True)
    response = client.post("/api/v1/puzzles/1/guesses/", {"word": "rebus", "turn": 2})
    assert response.json()["game"]["hard_mode"] is True


@pytest.mark.parametrize("path", ["/api/v1/puzzles/2/", "/api/v1/no-such-route/"])
def test_what_does_not_exist_is_a_404_in_the_same_shape(client, puzzle, path):
    response = client.get(path)
    assert (response.status_code, response.json()["code"]) == (404, "not_found")


def test_tomorrows_puzzle_can_be_neither_seen_nor_played(client, puzzle):
    assert client.get("/puzzles/2/").status_code == 404
    assert send_guess(client, "arise", 1, number=2).status_code == 404


def test_a_past_puzzle_can_be_played_and_leaves_its_line_alone(client, db):
    make_puzzles(3)
    state = send_guess(client, "rebus", 1, number=1).json()
    assert (state["game"]["status"], state["is_today"], state["line"]["played"]) == (
        "won",
        False,
        0,
    )


def test_an_anonymous_guess_needs_the_csrf_token_and_a_failure_sets_no_cookie(puzzle):
    client = Client(enforce_csrf_checks=True)
    refused = send_guess(client, "arise", 1)
    assert refused.status_code == 403
    assert COOKIE_NAME not in refused.cookies
    client.defaults["HTTP_X_CSRFTOKEN"] = client.get(TODAY).cookies["csrftoken"].value
    assert send_guess(client, "arise", 1).status_code == 200


@pytest.mark.parametrize("signed_in", [False, True])
def test_a_guess_that_does_not_finish_makes_at_most_six_statements(
    client, client_of, user, puzzle, signed_in, django_assert_max_num_queries
):
    client = client_of(user) if signed_in else client
    cached_line(puzzle)
    for turn, word in enumerate(MISSES[:5], start=1):
        # The sixth is the connection's health check, which Django does not log.
        with django_assert_max_num_queries(5):
            assert send_guess(client, word, turn).status_code == 200
        cache.clear()


def test_too_many_new_anonymous_games_are_refused_but_games_under_way_go_on(
    client, client_of, user, puzzle, settings
):
    settings.HOURLY_LIMITS = {"new_games": 1}
    send_guess(client, "arise", 1)
    refused = send_guess(Client(), "arise", 1)
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 3600
    assert send_guess(client, "route", 2).status_code == 200
    assert send_guess(client_of(user), "arise", 1).status_code == 200
