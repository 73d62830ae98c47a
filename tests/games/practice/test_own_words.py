"""A challenge on a word that a player chose."""

import pytest

from games.models import BlockedWord, Challenge

pytestmark = pytest.mark.django_db

NEW = "/practice/challenges/"


def post(client, path, **body):
    return client.post(f"/api/v1/practice/{path}", body, content_type="application/json")


def test_a_friend_plays_any_guess_of_the_list_and_it_is_in_no_statistics(client, user, client_of):
    made = client.post(NEW, {"word": " QAJAQ "}, follow=True)
    challenge, friend = Challenge.objects.get(), client_of(user)
    invitation = friend.get(challenge.get_absolute_url())
    assert "Your challenge is ready" in made.text
    assert "the word that a friend chose" in invitation.text
    assert "qajaq" not in (made.text + invitation.text).lower()
    game = post(friend, "", challenge=challenge.code).json()["id"]
    assert post(friend, f"{game}/guesses/", word="qajaq", turn=1).json()["game"]["status"] == "won"
    assert friend.get("/practice/").context["tally"].played == 0
    assert friend.get(f"/practice/{game}/summary/").status_code == 200
    assert "was added to them" in friend.get(f"/practice/{game}/review/").text


@pytest.mark.parametrize(
    ("word", "code"), [("xmasy", "not_in_list"), ("cat", "invalid_word"), ("qajaq", "blocked")]
)
def test_a_word_that_cannot_be_chosen_is_refused_and_stays_in_the_form(word, code, client):
    BlockedWord.objects.create(word="qajaq")
    refusal = post(client, "challenges/", word=word).json()
    page = client.post(NEW, {"word": word})
    assert (refusal["code"], page.context["word"]) == (code, word)
    assert page.context["error"] in page.text
    assert not Challenge.objects.exists()


def test_the_api_gives_the_link(client):
    made = post(client, "challenges/", word="crane")
    assert made.status_code == 201
    assert made.json()["url"].endswith(Challenge.objects.get().get_absolute_url())
