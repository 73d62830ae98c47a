import pytest

from games.models import BlockedWord, Player, Puzzle
from solver.explorer import MAX_ROWS
from tests.games.factories import make_puzzle

PAGE, API = "/explorer/", "/api/v1/explorer/"
MODEL_CASE = ["flier=BBBYY", "share=GBGGG"]

pytestmark = pytest.mark.django_db


def test_the_api_gives_the_words_left_and_the_best_guesses(client):
    reply = client.get(API, {"row": MODEL_CASE}).json()
    assert reply["candidates"] == ["scare", "snare", "spare", "stare"]
    assert (reply["guess"], reply["bits"], reply["trial"]) == ("antic", 2, None)
    assert reply["groups"] == [["scare"], ["snare"], ["spare"], ["stare"]]
    assert reply["suggestions"][0]["groups"][0] == {"feedback": "YBBBY", "words": ["scare"]}


def test_the_api_reports_on_a_tried_word(client):
    reply = client.get(API, {"row": MODEL_CASE, "try": " Scare"}).json()
    assert (reply["guess"], reply["trial"]["choice"]) == ("scare", 0.5)
    assert reply["suggestions"][0]["guess"] == "antic"


def test_the_api_takes_a_rulebook_and_hard_mode(client):
    assert client.get(API, {"rules": "classic"}).json()["guess"] == "soare"
    assert client.get(API, {"row": MODEL_CASE, "hard_mode": "true"}).json()["guess"] == "scare"


def test_a_blocked_word_is_not_suggested(client):
    BlockedWord.objects.create(word="antic")
    assert client.get(API, {"row": MODEL_CASE}).json()["guess"] == "caput"
    assert "antic" not in client.get(PAGE, {"row": MODEL_CASE}).text


@pytest.mark.parametrize(
    ("query", "code", "words"),
    [
        ({"row": [*MODEL_CASE, "crane=GGGGG"]}, "no_answer_fits", "Row 3"),
        ({"row": "crane"}, "invalid_feedback", "Row 1"),
        ({"row": "cr\0ne=BBBBB"}, "invalid_request", "Null"),
        ({"row": MODEL_CASE * MAX_ROWS}, "too_many_rows", "at most"),
        ({"try": "zzzzz"}, "not_in_list", "ZZZZZ"),
        ({"rules": "chess"}, "invalid_request", "rules"),
    ],
)
def test_the_api_refuses_bad_input_with_its_cause(client, query, code, words):
    response = client.get(API, query)
    assert (response.status_code, response.json()["code"]) == (400, code)
    assert words in response.json()["message"]


def test_the_page_and_the_api_share_one_rate_limit(client, settings):
    settings.HOURLY_LIMITS = {**settings.HOURLY_LIMITS, "explorer": 2}
    responses = [client.get(route, {"row": MODEL_CASE}) for route in (PAGE, API, PAGE, API)]
    assert [response.status_code for response in responses] == [200, 200, 429, 429]
    assert all(0 < int(response["Retry-After"]) <= 3600 for response in responses[2:])


@pytest.mark.parametrize("route", [PAGE, API])
def test_the_explorer_knows_nothing_of_todays_puzzle_and_stores_nothing(client, route):
    make_puzzle("stare")
    before = client.get(route, {"row": MODEL_CASE}).text
    Puzzle.objects.update(answer="rebus")
    assert client.get(route, {"row": MODEL_CASE}).text == before
    assert not Player.objects.exists()


def test_an_added_word_starts_all_grey_and_asks_for_its_colours(client):
    page = client.get(PAGE, {"row": MODEL_CASE, "add": "SCARE"}).context
    assert page["url"] == "/explorer/?list=original&row=flier-BBBYY&row=share-GBGGG&row=scare-BBBBB"
    assert page["reminder"].startswith("Row 3: set the colours of SCARE.")


def test_a_full_board_takes_no_more_rows(client):
    page = client.get(PAGE, {"row": ["fuzzy-BBBBB"] * MAX_ROWS, "add": "crane"}).context
    assert len(page["rows"]) == MAX_ROWS
    assert "Remove one" in page["add_fault"]


def test_a_bad_tried_word_leaves_the_rest_of_the_page(client):
    text = client.get(PAGE, {"row": MODEL_CASE, "try": "zzzzz"}).text
    assert "ZZZZZ is not in the word list" in text
    assert "4 words left" in text


def test_a_row_that_cannot_be_read_stays_on_the_board_as_text(client):
    markup = '"><b>x'
    response = client.get(PAGE, {"row": ["flier=BBBYY", markup], "try": markup, "add": markup})
    assert [row.text for row in response.context["rows"]] == ["flier-BBBYY", markup]
    assert "Row 2:" in response.text
    assert "<b>x" not in response.text


def test_the_api_reports_on_every_tried_word_and_on_the_last_as_its_guess(client):
    reply = client.get(API, {"row": MODEL_CASE, "try": ["scent", "scare"]}).json()
    trials = [(trial["played"]["guess"], trial["choice"]) for trial in reply["trials"]]
    assert trials == [("scent", 0), ("scare", 0.5)]
    assert (reply["guess"], reply["trial"]["choice"], reply["guesses_left"]) == ("scare", 0.5, 4)


def test_a_blank_try_is_no_try(client):
    reply = client.get(API, {"try": ""}).json()
    assert (reply["trial"], reply["trials"]) == (None, [])


def test_a_sixth_tried_word_is_refused_and_the_page_keeps_the_five(client):
    words = ["scare", "scent", "crane", "slate", "fuzzy", "audio"]
    query = {"row": MODEL_CASE, "try": words}
    assert client.get(API, query).json()["code"] == "too_many_words"
    page = client.get(PAGE, query).context
    assert [word for word, _ in page["verdicts"]] == words[:5]
    assert (page["try_text"], page["try_fault"]) == ("audio", "Try at most 5 words at a time.")


def test_a_word_that_hard_mode_forbids_does_not_beat_the_bot(client):
    query = {"row": MODEL_CASE, "try": "scent", "hard_mode": "true"}
    trial = client.get(API, query).json()["trial"]
    assert trial["hard_mode_fault"] == "3rd letter must be A"
    assert trial["explanation"] == "SCENT is not allowed in hard mode. 3rd letter must be A."


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("crane zzzzz slate", "ZZZZZ"), ("crane=BYB", "'BYB'"), ("crane " * 12, "Remove 2 first")],
)
def test_pasted_words_are_added_all_or_not_at_all(client, typed, cause):
    page = client.get(PAGE, {"row": MODEL_CASE, "add": typed}).context
    assert (len(page["rows"]), page["add_text"]) == (2, typed)
    assert cause in page["add_fault"]


def test_a_solved_position_is_given_no_next_guess(client):
    text = client.get(PAGE, {"row": "crane=GGGGG"}).text
    assert "Solved: the answer is CRANE." in text
    assert "next guess" not in text
