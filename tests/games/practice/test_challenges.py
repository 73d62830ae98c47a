import pytest
from django.test import Client

from games.models import Challenge, PracticeGame
from tests.conftest import PASSWORD
from tests.games.practice.factories import page_of, send, start

pytestmark = pytest.mark.django_db


def challenge_from(client):
    url = start(client)
    send(client, url, "arise", 1)
    send(client, url, "rebus", 2)
    return client.post(f"{url}challenge/").json()


def grids(client, challenge):
    shown = client.get(challenge["url"]).context["grids"]
    return [(grid.name, grid.is_mine, [word for word, _ in grid.history]) for grid in shown]


def sign_in(client, user):
    client.post("/accounts/login/", {"login": user.username, "password": PASSWORD})


def test_a_friend_sees_colours_before_finishing_and_letters_after(client_of, user):
    ada, friend = client_of(user), Client()
    challenge = challenge_from(ada)
    assert "sees your colours and your name" in ada.get(challenge["url"]).text
    invitation = friend.get(challenge["url"]).text.lower()
    assert "rebus" not in invitation
    assert "arise" not in invitation
    assert grids(friend, challenge) == [("ada", False, ["", ""])]
    assert PracticeGame.objects.count() == 1

    url = start(friend, challenge=challenge["code"])
    send(friend, url, "crane", 1)
    assert friend.get(challenge["url"]).url == page_of(url)
    send(friend, url, "rebus", 2)
    adas, friends = ["arise", "rebus"], ["crane", "rebus"]
    assert grids(friend, challenge) == [(None, True, friends), ("ada", False, adas)]
    assert grids(ada, challenge) == [("ada", True, adas), (None, False, friends)]


def test_a_game_has_one_link_and_a_visitor_one_game_of_it(client):
    challenge, friend = challenge_from(client), Client()
    own = PracticeGame.objects.get().get_absolute_url()
    assert challenge["url"].endswith(client.post(f"{own}challenge/").url)
    accept = f"{challenge['url']}accept/"
    assert client.post(accept).url == own
    assert friend.post(accept).url == friend.post(accept).url != own
    assert (Challenge.objects.count(), PracticeGame.objects.count()) == (1, 2)


def test_a_wrong_code_is_not_found(client):
    assert "Ask for a new link" in client.get("/practice/challenges/wrong/").text
    assert client.post("/api/v1/practice/", {"challenge": "wrong"}).status_code == 404


def test_a_challenge_outlasts_both_sign_ins_and_its_makers_account(client, user, make_user):
    challenge, friend = challenge_from(client), Client()
    url = start(friend, challenge=challenge["code"])
    sign_in(client, user)
    sign_in(friend, make_user("bob"))
    send(friend, url, "rebus", 1)
    assert [name for name, *_ in grids(client, challenge)] == ["ada", "bob"]
    user.delete()
    assert grids(friend, challenge) == [("bob", True, ["rebus"])]


def test_a_link_works_though_its_only_player_has_left(client_of, user, client):
    challenge = challenge_from(client_of(user))
    user.delete()
    assert not PracticeGame.objects.exists()
    url = start(client, challenge=challenge["code"])
    assert send(client, url, "rebus", 1).json()["game"]["status"] == "won"


@pytest.mark.parametrize(
    ("signed_in", "stays"), [("rebus", ["rebus"]), ("crane", ["fuzzy", "rebus"])]
)
def test_of_two_games_in_a_challenge_the_first_finished_stays(client_of, user, signed_in, stays):
    challenge, account, browser = challenge_from(Client()), client_of(user), Client()
    send(account, start(account, challenge=challenge["code"]), signed_in, 1)
    url = start(browser, challenge=challenge["code"])
    send(browser, url, "fuzzy", 1)
    send(browser, url, "rebus", 2)
    sign_in(browser, user)
    assert grids(browser, challenge)[0] == ("ada", True, stays)
    assert user.practice_games.count() == 2
