"""Enter sends the word on the board, once."""

import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.board import guess, key, open_game, row
from tests.games.factories import make_puzzle


@pytest.fixture
def game(page):
    make_puzzle()
    open_game(page)
    return page


def expect_judged(page, number):
    expect(row(page, number).locator("[data-colour]")).to_have_count(5)


def test_a_second_enter_before_the_reply_says_nothing(game):
    held = []
    game.route("**/guesses/", lambda route: held.append(route))
    game.keyboard.type("arise")
    with game.expect_request("**/guesses/"):
        key(game, "Enter").dblclick()
    game.keyboard.type("r")
    held[0].continue_()
    expect(row(game, 2)).to_have_text("r")
    assert game.get_by_role("alert").text_content() == ""
    assert Game.objects.get().words == ["arise"]


def test_a_second_enter_after_the_reply_says_nothing_but_a_short_word_is_still_refused(game):
    guess(game, "arise")
    game.keyboard.press("Enter")
    assert game.get_by_role("alert").text_content() == ""
    game.keyboard.type("r\n")
    expect(game.get_by_role("alert")).to_have_text("Not enough letters")


def test_a_second_enter_on_the_winning_word_does_not_hurry_the_result(game):
    game.emulate_media(reduced_motion="no-preference")
    guess(game, "rebus")
    game.keyboard.press("Enter")
    expect(game.get_by_role("dialog")).to_be_visible()
    assert row(game, 1).get_attribute("data-motion") == "cheer"


def test_a_double_click_on_the_help_leaves_it_open(game):
    game.get_by_role("button", name="How to play").dblclick()
    expect(game.get_by_role("dialog")).to_be_visible()


@pytest.mark.parametrize("button", ["How to play", "Settings", "Menu"])
def test_the_real_enter_sends_the_word_after_something_was_opened_and_closed(game, button):
    game.keyboard.type("arise")
    game.get_by_role("button", name=button).click()
    game.keyboard.press("Escape")
    game.keyboard.press("Enter")
    expect_judged(game, 1)


def test_the_real_enter_sends_a_tapped_word_after_the_help_was_opened_by_keyboard(game):
    game.get_by_role("button", name="How to play").press("Enter")
    game.get_by_role("button", name="Close").click()
    expect(game.locator("#board")).to_be_focused()
    for letter in "arise":
        key(game, letter).click()
    game.keyboard.press("Enter")
    expect_judged(game, 1)
    expect(game.get_by_role("dialog")).to_have_count(0)
