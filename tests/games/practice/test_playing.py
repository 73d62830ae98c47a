import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import IntegrityError, connection
from django.test import Client
from django.utils import timezone
from hypothesis import given
from hypothesis import strategies as st

from games.daily.play import Progress, after_guess
from games.models import BlockedWord, Game, Player, PracticeGame, Tally
from games.practice.playing import play_practice_guess, start_practice
from games.practice.visibility import tally_of
from sitekit.refusals import Conflict, Refusal
from solver.wordlist import ORIGINAL
from tests.games.factories import MISSES, finish, new_visitor
from tests.games.lists import SPANISH, put_on
from tests.games.practice.factories import page_of, practise, send, start

pytestmark = pytest.mark.django_db


@given(st.lists(st.sampled_from([*MISSES, "arise", "rebut", "rebus", "zzzzz"])), st.booleans())
def test_a_guess_adds_one_row_or_is_refused_and_its_repeat_adds_none(typed, hard_mode):
    progress = Progress(hard_mode=hard_mode)
    for word in typed:
        turn = len(progress.guesses) + 1
        try:
            after = after_guess(progress, "rebus", ORIGINAL, word.upper(), turn, None)
        except Refusal:
            assert progress.score or word == "zzzzz" or (hard_mode and word != "rebus")
            continue
        assert after.guesses == (*progress.guesses, word)
        assert after.score == (turn if word == "rebus" else 7 if turn == 6 else None)
        assert after_guess(after, "rebus", ORIGINAL, word, turn, None) == after
        progress = after


def test_the_word_is_secret_until_the_end_and_then_is_reviewed(client):
    url = start(client)
    assert send(client, url, "arise", 1).json()["game"] == {
        "status": "playing",
        "hard_mode": False,
        "rows": [{"word": "arise", "feedback": "BYBYY"}],
        "answer": None,
    }
    for path in (url, page_of(url), "/practice/"):
        assert "rebus" not in client.get(path).text.lower()
    gated = [f"{url}review/", f"{page_of(url)}review/", f"{page_of(url)}summary/"]
    assert [client.get(path).status_code for path in gated] == [403] * 3
    assert client.post(f"{url}challenge/").status_code == 403

    assert send(client, url, "REBUS", 2).json()["game"]["answer"] == "rebus"
    review, page, summary = map(client.get, gated)
    assert (review.json()["score"], len(review.json()["moves"])) == (2, 2)
    assert "Guess by guess" in page.text
    assert "Wordlesite practice 2/6" in summary.text
    assert "REBUS" in client.get("/practice/").text


def test_a_retried_or_refused_guess_adds_nothing(client):
    url = start(client)
    assert send(client, url, "arise", 1).json() == send(client, url, "arise", 1).json()
    tries = [("crane", 1), ("zzzzz", 2), (None, 2), ("crane", 3)]
    assert [send(client, url, *each).status_code for each in tries] == [409, 400, 400, 409]
    assert PracticeGame.objects.get().guesses == "arise"


def test_hard_mode_holds_until_it_is_switched_off(client):
    url = start(client, hard_mode=True)
    send(client, url, "arise", 1)
    assert send(client, url, "fuzzy", 2).json()["code"] == "hard_mode"
    assert client.delete(f"{url}hard-mode/").json()["game"]["hard_mode"] is False
    assert send(client, url, "fuzzy", 2, hard_mode=True).json()["code"] == "hard_mode"
    assert send(client, url, "fuzzy", 2).status_code == 200
    send(client, url, "rebus", 3)
    assert client.delete(f"{url}hard-mode/").json()["code"] == "game_over"


def test_another_visitors_game_is_not_found(client, client_of, user):
    url = start(client)
    send(client, url, "rebus", 1)
    for other in (Client(), client_of(user)):
        replies = [
            *(other.get(url + part) for part in ("", "review/")),
            *(other.get(page_of(url) + part) for part in ("", "review/", "summary/")),
            *(other.post(f"{path}challenge/") for path in (url, page_of(url))),
            other.delete(f"{url}hard-mode/"),
            send(other, url, "rebus", 1),
            other.get(f"/practice/{10**30}/"),
        ]
        assert {reply.status_code for reply in replies} == {404}


def test_any_unblocked_answer_of_the_daily_list_is_drawn_even_todays():
    puzzle = put_on(SPANISH, "señor")
    BlockedWord.objects.create(word="arbol", word_list=puzzle.word_list)
    chance = random.Random(1)
    games = [start_practice(new_visitor(), timezone.now(), chance=chance) for _ in range(20)]
    assert {game.answer for game in games} == {"señor", "niños"}
    assert {game.word_list_id for game in games} == {puzzle.word_list_id}


def test_a_game_stays_on_its_list_when_the_daily_one_changes(client):
    url = start(client)
    put_on(SPANISH, "señor")
    assert send(client, url, "rebus", 1).json()["game"]["status"] == "won"


def test_practice_has_its_own_figures_and_touches_no_other(puzzle, user):
    visitor = new_visitor(user)
    for words in (["arise", "rebus"], MISSES, ["arise"]):
        practise(visitor, words)
    practise(new_visitor(), ["rebus"])
    tally = tally_of(visitor)
    assert (tally.played, tally.win_percent, tally.average) == (2, 50, 4.5)
    assert (Tally.objects.get().played, Game.objects.count(), Player.objects.count()) == (0, 0, 0)


def test_only_a_post_starts_a_game_and_its_repeat_starts_no_second(client):
    assert client.get("/practice/").status_code == 200
    assert client.get("/practice/start/").status_code == 405
    assert not PracticeGame.objects.exists()
    first, again = (client.post("/practice/start/", {"csrfmiddlewaretoken": "a"}) for _ in "12")
    assert first.url == again.url == PracticeGame.objects.get().get_absolute_url()


def test_an_anonymous_write_needs_the_csrf_token():
    assert Client(enforce_csrf_checks=True).post("/api/v1/practice/").status_code == 403


def test_starting_is_limited_for_accounts_too_but_playing_on_is_not(client_of, user, settings):
    settings.HOURLY_LIMITS = {"practice": 1}
    client = client_of(user)
    url = start(client)
    assert send(client, url, "rebus", 1).status_code == 200
    link = client.post(f"{url}challenge/").json()["url"]
    for path in ("/api/v1/practice/", "/practice/start/", f"{link}accept/"):
        assert Client().post(path).status_code == client.post(path).status_code == 429
    assert PracticeGame.objects.count() == 1


def test_the_daily_result_offers_practice(puzzle, client_of, user):
    finish(puzzle, 2, new_visitor(user))
    assert 'action="/practice/start/"' in client_of(user).get("/puzzles/1/summary/").text


def test_a_game_without_an_owner_cannot_be_stored():
    practise(new_visitor())
    with pytest.raises(IntegrityError):
        PracticeGame.objects.update(visitor_key=None)


@pytest.mark.django_db(transaction=True)
def test_of_racing_guesses_for_one_turn_one_is_played():
    visitor = new_visitor()
    game = practise(visitor)

    def send_first(word):
        try:
            return play_practice_guess(visitor, game.pk, word, 1, timezone.now()).guesses
        except Conflict:
            return None
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        played = list(filter(None, pool.map(send_first, MISSES[:4])))
    assert played == [PracticeGame.objects.get().guesses]
