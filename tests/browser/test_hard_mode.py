"""The switch shows the mode that the next guess will be judged in."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.board import guess, hard_mode_switch, open_game
from tests.games.factories import make_puzzles


@pytest.fixture
def hard_game(page):
    make_puzzles(2)
    open_game(page)
    hard_mode_switch(page).check()
    guess(page, "arise")
    return page


def switch_off(page):
    with page.expect_response("**/hard-mode/"):
        hard_mode_switch(page).uncheck()


def test_switched_off_it_is_off_on_the_server_and_after_a_reload(hard_game):
    switch_off(hard_game)
    assert not Game.objects.get().hard_mode
    hard_game.evaluate("localStorage.clear()")
    hard_game.reload()
    expect(hard_mode_switch(hard_game)).not_to_be_checked()
    guess(hard_game, "fuzzy")


def test_a_switch_off_that_never_arrived_is_sent_again_after_a_reload(hard_game):
    hard_game.route("**/hard-mode/", lambda route: route.abort(), times=1)
    with hard_game.expect_event("requestfailed"):
        hard_mode_switch(hard_game).uncheck()
    assert Game.objects.get().hard_mode
    with hard_game.expect_response("**/hard-mode/"):
        hard_game.reload()
    expect(hard_mode_switch(hard_game)).not_to_be_checked()
    assert not Game.objects.get().hard_mode


def test_a_second_tab_follows_a_switch_off(hard_game):
    other_tab = hard_game.context.new_page()
    open_game(other_tab)
    switch = hard_mode_switch(other_tab)
    expect(switch).to_be_checked()
    switch_off(hard_game)
    expect(switch).not_to_be_checked()
    guess(other_tab, "fuzzy")


def test_a_page_that_missed_a_switch_off_on_another_device_plays_on(hard_game):
    Game.objects.update(hard_mode=False)
    guess(hard_game, "fuzzy")
    expect(hard_mode_switch(hard_game)).not_to_be_checked()


def test_switched_on_after_a_game_it_shows_on_and_the_next_game_is_hard(page):
    make_puzzles(2)
    open_game(page, "/puzzles/1/")
    guess(page, "rebus")
    page.get_by_role("button", name="Close").click()
    hard_mode_switch(page).check()
    page.reload()
    page.get_by_role("button", name="Close").click()
    expect(hard_mode_switch(page)).to_be_checked()
    expect(page.locator("#settings")).to_contain_text("your next game")
    open_game(page)
    guess(page, "arise")
    assert dict(Game.objects.values_list("puzzle", "hard_mode")) == {1: False, 2: True}
