import pytest
from django.test import Client

from games.adoption import adopt_games
from games.line import Line, fresh_line
from games.models import Game
from games.moderation import set_players_excluded
from tests.conftest import PASSWORD
from tests.games.factories import finish, make_puzzles, new_visitor, play, send_guess

pytestmark = pytest.mark.django_db


def sign_in(client, name="ada"):
    return client.post("/accounts/login/", {"login": name, "password": PASSWORD})


def todays_rows(client):
    return [row["word"] for row in client.get("/api/v1/puzzles/today/").json()["game"]["rows"]]


def test_signing_up_adopts_every_game_and_ranks_only_todays(client):
    yesterday, _ = make_puzzles(2)
    send_guess(client, "rebus", 1, number=2)
    visitor = new_visitor()
    finish(yesterday, 3, visitor)
    visitor.games().update(player=Game.objects.get(puzzle=2).player)

    client.post("/accounts/signup/", {"username": "grace", "password1": PASSWORD})

    adopted = Game.objects.filter(player__user__username="grace")
    assert dict(adopted.values_list("puzzle", "ranked")) == {1: False, 2: True}
    assert client.get("/me/").context["record"].current_streak == 2


def test_signing_in_adopts_a_game_unranked_and_it_follows_to_another_device(client, user, puzzle):
    send_guess(client, "arise", 1)
    sign_in(client)
    other_device = Client()
    sign_in(other_device)
    assert todays_rows(other_device) == ["arise"]
    send_guess(other_device, "rebus", 2)
    assert client.get("/api/v1/leaderboard/").json()["results"] == []


def test_signing_out_leaves_nothing_of_the_account_in_the_browser(client, user, puzzle):
    send_guess(client, "arise", 1)
    sign_in(client)
    client.post("/accounts/logout/")
    assert todays_rows(client) == []


def test_where_both_played_the_accounts_game_stands_and_only_one_counts(client, user, puzzle):
    finish(puzzle, 7, new_visitor(user))
    send_guess(client, "rebus", 1)
    sign_in(client)
    assert Game.objects.get().score == 7
    assert fresh_line(puzzle) == Line(1, 7)


def test_the_accounts_unfinished_game_stands_too(user, puzzle):
    browser = new_visitor()
    play(puzzle, ["arise"], new_visitor(user))
    finish(puzzle, 1, browser)
    adopt_games(user, browser.key)
    assert (Game.objects.get().words, fresh_line(puzzle).played) == (["arise"], 0)


@pytest.mark.parametrize("excluded", ["browser", "account"])
def test_adoption_is_no_way_out_of_an_exclusion(user, excluded):
    yesterday, today = make_puzzles(2)
    visitors = {"browser": new_visitor(), "account": new_visitor(user)}
    finish(yesterday, 3, visitors["account"])
    finish(today, 1, visitors["browser"])
    set_players_excluded(visitors[excluded].players(), True)
    adopt_games(user, visitors["browser"].key)
    assert not Game.objects.counted().filter(puzzle=today).exists()
    assert fresh_line(today).played == 0
