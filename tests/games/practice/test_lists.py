import re

import pytest
from django.contrib.auth.models import Permission

from games.models import PracticeGame, PracticeList
from games.practice.lists import offer_for_practice, withdraw_from_practice
from tests.games.lists import EIGHT
from tests.games.practice.factories import page_of, send, start
from wordlists.storing import add_list

STAYS_ON_THE_LIST = 'name="word_list" value="eight"'


@pytest.fixture
def eight(puzzle):
    return add_list("eight", EIGHT)


def test_a_list_that_is_not_offered_is_neither_shown_nor_played(client, eight):
    assert "Word list" not in client.get("/practice/").text
    lists = client.get("/api/v1/practice/lists/").json()["lists"]
    assert lists == [{"name": "original", "word_length": 5}]
    refusal = client.post("/api/v1/practice/", {"word_list": "eight"}, "application/json")
    assert (refusal.status_code, refusal.json()["code"]) == (400, "list_not_offered")
    assert client.post("/practice/start/", {"word_list": "eight"}).status_code == 400
    assert not PracticeGame.objects.exists()


def test_an_offered_list_is_chosen_on_the_page_and_stays_chosen(client, eight):
    offer_for_practice(eight)
    assert "eight · 8 letters" in client.get("/practice/").text
    client.post("/practice/start/", {"word_list": "eight"})
    assert EIGHT.is_answer(PracticeGame.objects.get().answer)
    assert re.search(r'value="eight"\s+selected', client.get("/practice/").text)


def test_a_game_and_its_challenge_outlast_the_offer(client, client_of, user, eight):
    offer_for_practice(eight)
    game = start(client, "notebook", word_list="eight")
    assert send(client, game, "notebook", 1).json()["word_length"] == 8
    assert STAYS_ON_THE_LIST in client.get(f"{page_of(game)}summary/").text
    withdraw_from_practice(eight)
    assert STAYS_ON_THE_LIST not in client.get(f"{page_of(game)}summary/").text
    code, friend = client.post(f"{game}challenge/").json()["code"], client_of(user)
    reply = send(friend, start(friend, challenge=code), "notebook", 1)
    assert reply.json()["game"]["status"] == "won"


def test_an_admin_offers_and_withdraws_a_list_and_a_double_click_does_no_more(admin_client, eight):
    pages = f"/admin/wordlists/storedlist/{eight.key}/"
    for button, offers in (("offer", 1), ("withdraw", 0)):
        assert f'name="{button}"' in admin_client.get(f"{pages}change/").text
        for _ in range(2):
            admin_client.post(f"{pages}offer/", {button: "yes"})
            assert PracticeList.objects.count() == offers


def test_staff_who_only_view_lists_cannot_offer_one(client_of, make_user, eight):
    viewer = make_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_storedlist"))
    address = f"/admin/wordlists/storedlist/{eight.key}/offer/"
    assert client_of(viewer).post(address, {"offer": "yes"}).status_code == 403
