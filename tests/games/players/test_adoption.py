from datetime import timedelta

import pytest
from django.test import Client

from games.daily.line import Line, fresh_line
from games.leaderboard import Period, Sort, leaderboard
from games.leagues.membership import create_league
from games.models import Game
from games.players.adoption import Outcome, adopt_games
from games.players.moderation import set_players_excluded
from sitekit.refusals import Conflict
from tests.conftest import PASSWORD
from tests.games.factories import (
    MISSES,
    finish,
    make_puzzles,
    new_visitor,
    noon_of,
    play,
    send_guess,
)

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


def test_a_finished_game_takes_the_place_of_the_accounts_unfinished_one(user, puzzle):
    browser = new_visitor()
    play(puzzle, ["arise"], new_visitor(user))
    finish(puzzle, 1, browser)
    adopt_games(user, browser.key)
    assert (Game.objects.get().words, fresh_line(puzzle).played) == (["rebus"], 1)


def standing(user, now):
    row = leaderboard(Period.WEEK, Sort.AVERAGE, now).standing_of(user.pk)
    return row and (row.totals.games, row.totals.points)


@pytest.mark.parametrize("signed_in_guesses", [1, 5])
@pytest.mark.parametrize("signed_out_score", [1, 2, 7])
def test_a_game_finished_signed_out_changes_no_leaderboard(
    user, puzzle, signed_in_guesses, signed_out_score
):
    browser, moments = new_visitor(), [noon_of(puzzle) + timedelta(days) for days in (0, 1)]
    play(puzzle, MISSES[:signed_in_guesses], new_visitor(user))
    finish(puzzle, signed_out_score, browser)
    before = [standing(user, now) for now in moments]
    (clash,) = adopt_games(user, browser.key)
    assert [standing(user, now) for now in moments] == before == [None, (1, 7)]
    assert (Game.objects.get().score, clash.outcome) == (signed_out_score, Outcome.FORFEITED)
    with pytest.raises(Conflict, match="over"):
        play(puzzle, ["fjord"], new_visitor(user), first_turn=signed_in_guesses + 1)


def test_the_accounts_finished_game_outlasts_one_begun_signed_out(user, puzzle):
    browser = new_visitor()
    play(puzzle, ["arise"], browser)
    finish(puzzle, 4, new_visitor(user))
    (clash,) = adopt_games(user, browser.key)
    assert (standing(user, noon_of(puzzle)), clash.outcome) == ((1, 4), Outcome.ACCOUNTS_STANDS)


def test_two_unfinished_games_become_one_in_which_every_guess_counts(user, puzzle):
    browser = new_visitor()
    play(puzzle, ["arise"], new_visitor(user), hard_mode=True)
    play(puzzle, ["fuzzy", "arise", "rebut"], browser)
    adopt_games(user, browser.key)
    game = play(puzzle, ["rebus"], new_visitor(user), first_turn=4)
    assert (game.words, game.hard_mode) == (["arise", "fuzzy", "rebut", "rebus"], False)
    assert standing(user, noon_of(puzzle)) == (1, 4)


def test_six_misses_between_two_games_can_no_longer_rank_as_a_win(user, puzzle):
    browser = new_visitor()
    play(puzzle, MISSES[:3], new_visitor(user))
    play(puzzle, MISSES[3:], browser)
    adopt_games(user, browser.key)
    assert play(puzzle, ["rebus"], new_visitor(user), first_turn=4).score == 4
    assert standing(user, noon_of(puzzle) + timedelta(1)) == (1, 7)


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


def test_signing_in_during_a_game_says_that_it_will_not_be_ranked(client, user, puzzle):
    send_guess(client, "arise", 1)
    sign_in(client)
    assert "begun signed out, so it will not be ranked" in client.get("/").text
    send_guess(client, "rebus", 2)
    league_page = client.get(create_league(user, "Office").get_absolute_url())
    assert "Not ranked: begun signed out." in league_page.text
    assert "1 game begun while signed in" in league_page.text


def test_a_game_that_is_ranked_gets_no_such_warning(client, user, puzzle):
    send_guess(client, "arise", 1)
    client.post("/accounts/signup/", {"username": "grace", "password1": PASSWORD})
    assert "will not be ranked" not in client.get("/").text
    client.post("/accounts/logout/")
    send_guess(client, "fuzzy", 1)
    sign_in(client, "grace")
    assert "will not be ranked" not in client.get("/").text
