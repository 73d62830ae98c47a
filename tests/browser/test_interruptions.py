"""The game page when the connection, another tab or the date gets in the way."""

import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from games.models import Game, Puzzle
from tests.browser.board import guess, open_game, row
from tests.games.factories import make_puzzle


@pytest.fixture
def game(page):
    make_puzzle()
    page.clock.install()
    open_game(page)
    return page


def let_midnight_pass(page):
    Puzzle.objects.update(date=Puzzle.objects.get().date - timedelta(1))
    page.clock.fast_forward("25:00:00")


def test_a_dropped_connection_keeps_the_word_and_sends_it_when_it_is_back(game):
    game.context.set_offline(True)
    game.keyboard.type("arise\n")
    expect(game.get_by_role("alert")).to_contain_text("No connection")
    expect(row(game, 1)).to_have_text("arise")
    game.context.set_offline(False)
    expect(row(game, 1)).to_have_accessible_name(re.compile("ARISE: A absent"))


def test_a_guess_whose_reply_was_lost_is_still_one_row(game):
    game.route("**/guesses/", lambda route: (route.fetch(), route.abort()), times=1)
    guess(game, "arise", "route")
    assert Game.objects.get().words == ["arise", "route"]


def test_a_lost_csrf_cookie_is_fetched_again(game):
    game.context.clear_cookies(name="csrftoken")
    guess(game, "arise")


def test_a_stale_tab_catches_up_and_keeps_its_letters(game):
    other_tab = game.context.new_page()
    open_game(other_tab)
    guess(other_tab, "arise")
    game.keyboard.type("route\n")
    expect(row(game, 1)).to_have_text("arise")
    expect(row(game, 2)).to_have_text("route")
    assert Game.objects.get().words == ["arise"]


def test_an_untouched_tab_moves_to_the_new_day(game):
    let_midnight_pass(game)
    expect(game.locator("h1")).to_contain_text("No. 2")


def test_a_game_under_way_at_midnight_goes_on_with_its_own_word(game):
    guess(game, "arise")
    let_midnight_pass(game)
    expect(game.get_by_role("link", name="A new word is ready")).to_be_visible()
    game.reload()
    guess(game, "rebus")
    expect(game.get_by_role("dialog")).to_contain_text("Solved in 2")


def test_the_countdown_runs(game):
    guess(game, "rebus")
    countdown = game.get_by_role("timer")
    expect(countdown).to_have_text(re.compile(r"^\d\d:\d\d:\d\d$"))
    expect(countdown).not_to_have_text(countdown.inner_text())
