import json
import re

import pytest
from django.core.management import CommandError, call_command

from solver.typed_games import read_game
from solver.wordlist import ORIGINAL
from tests.games.review.conftest import LOST_GAME, MODEL_GAME

PAGE, API = "/review/", "/api/v1/review/"
pytestmark = pytest.mark.django_db


def test_an_answer_that_the_list_lacks_joins_the_candidates_with_a_note(client):
    query = {"words": "crane,salty,balsa"}
    review = client.get("/api/v1/review/", query).json()
    assert (review["answer"], review["score"], review["answer_is_listed"]) == ("balsa", 3, False)
    assert len(review["moves"][0]["before"]) == 2316
    assert review["bot_mean"] + review["choice"] + review["luck"] == pytest.approx(3)
    assert "BALSA is not one of this list" in client.get("/review/", query).text


@pytest.mark.parametrize(
    "typed",
    [
        "FLIER share\tStare",
        "1. flier\r\n\r\n2) share;3-stare!",
        "Wordle 1,234 3/6*\n\n⬛⬛⬛🟨🟨 FLIER\n🟩⬜️🟩🟩🟩share\n🟩🟩🟩🟩🟩 stare\nhttps://example.com/a",
        "Wordlesite practice 3/6\n\n⬛⬛⬛🟨🟨\n🟩⬛🟩🟩🟩\n🟩🟩🟩🟩🟩\nflier share stare",
        "flier=BBBYY share-gbggg STARE GGGGG",
        "flier, share, stare 3/6",
    ],
)
def test_guesses_are_read_in_any_case_and_with_any_separators(typed):
    assert read_game(typed, words=ORIGINAL).guesses == ["flier", "share", "stare"]


def test_the_review_is_that_of_the_same_game_on_a_puzzle(model_game, user, client_of):
    client = client_of(user)
    daily = client.get("/api/v1/puzzles/1/review/").json()
    typed = client.get(API, {"words": " ".join(MODEL_GAME)}).json()
    del daily["others"]
    assert typed == daily | {"answer_is_listed": True, "note": ""}


def test_six_guesses_are_a_win_unless_another_answer_is_given(client):
    words = ",".join(["qqqqq", *LOST_GAME[1:]])
    assert client.get(API, {"words": words}).json()["score"] == 6
    assert client.get(API, {"words": words, "answer": "TIGHT"}).json()["score"] == 7


@pytest.mark.parametrize(
    ("query", "code", "cause"),
    [
        ({"words": "🟩🟩🟩🟩🟩"}, "no_guesses", "Colours are not enough"),
        ({"words": "crane salt"}, "invalid_word", "“salt” is not five letters"),
        ({"words": "crane", "answer": "12345"}, "invalid_word", "The answer is one word"),
        ({"words": "crane stare slate", "answer": "stare"}, "guess_after_answer", "Guess 2 found"),
        ({"words": " ".join([*LOST_GAME, "tight"])}, "too_many_guesses", "these are 7"),
        ({"words": "crane slate", "answer": "stare"}, "unfinished_game", "2 of 6 guesses"),
        ({"words": "crane moist stare", "hard_mode": "true"}, "hard_mode", "Guess 2, MOIST"),
        ({"words": " ".join([*LOST_GAME, "tight"])}, "too_many_guesses", "give it as the answer"),
        ({"words": "Wordle 12 X/6\n" + " ".join(LOST_GAME)}, "answer_needed", "last guess missed"),
        ({"words": "crane ⬛⬛🟨⬛⬛"}, "answer_needed", "last guess missed"),
        ({"words": "crane=BBYBB salty=YGGBB"}, "answer_needed", "last guess missed"),
        ({"words": "a" * 1001}, "too_long", "at most 1,000"),
    ],
)
def test_a_refusal_gives_its_cause_and_the_typed_text_stays(query, code, cause, client):
    response = client.get(API, query)
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert cause in response.json()["message"]
    page = client.get(PAGE, query).text
    assert cause in page
    assert f"{query['words']}</textarea>" in page


def test_the_shared_link_opens_the_same_review_and_its_head_has_no_spoiler(client):
    query = {"words": "\n".join(LOST_GAME).upper(), "answer": "tight", "hard_mode": "on"}
    page = client.get(PAGE, query)
    assert client.get(page.context["link"]).context["review"] == page.context["review"]
    assert page.context["review"].hard_mode
    assert "ight" not in page.context["link"].lower()
    assert not re.search("[flmnrst]ight\\b(?!\\))", page.text.split("</head>")[0], re.I)


@pytest.mark.parametrize("typed", ["crane,salty,balsa", "crane,rebus", "rebus"])
def test_a_link_that_was_cut_short_is_no_other_game(client, typed):
    link = client.get(PAGE, {"words": typed}).context["link"]
    start, code = link.split("game=")
    for broken in ("é", *(code[:length] for length in range(len(code)))):
        assert "cut short" in client.get(f"{start}game={broken}").text


def test_a_move_links_to_the_explorer_only_if_that_takes_its_words(client):
    page = client.get(PAGE, {"words": "crane qqqqq stare"}).text
    assert re.findall("Explore<span[^>]*> guess (.)", page) == ["1"]


def test_reviews_spend_the_explorers_limit_and_the_empty_form_does_not(client, settings):
    settings.HOURLY_LIMITS = {**settings.HOURLY_LIMITS, "explorer": 2}
    routes = [PAGE, f"{PAGE}?words=crane", f"{API}?words=crane", "/explorer/", PAGE]
    assert [client.get(route).status_code for route in routes] == [200, 200, 200, 429, 200]


def test_the_explorer_names_the_allowed_words_that_fit_before_it_blames_a_row(client, capsys):
    rows = ["crane=BBYBB", "salty=YGGBB"]
    refusal = client.get("/api/v1/explorer/", {"row": rows}).json()
    assert refusal["code"] == "no_answer_fits"
    assert "balsa" in refusal["allowed_words"]
    assert refusal["message"].index("BALSA") < refusal["message"].index("Row 2")
    assert " ".join(refusal["allowed_words"]) in client.get("/explorer/", {"row": rows}).text
    with pytest.raises(CommandError, match="BALSA"):
        call_command("hint", *rows, "--json")
    assert json.loads(capsys.readouterr().out) == refusal | {"row": 2}
