"""Django's messages on the game page."""

import pytest
from django.contrib import messages
from django.contrib.messages.storage.base import Message
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse
from playwright.sync_api import expect

from games.daily.notices import TAG
from tests.browser.board import guess, key, open_game
from tests.browser.steps import assert_sound
from tests.games.factories import make_puzzle

TEXT = (
    "You played <b>puzzle 1</b> twice: once in this browser and once from your account. "
    "The finished game is kept, and it is on no leaderboard."
)


def arrive_with_a_message(page):
    storage, response = CookieStorage(HttpRequest()), HttpResponse()
    storage._store([Message(messages.INFO, TEXT, TAG)], response)
    value = response.cookies[storage.cookie_name].value
    page.context.add_cookies([{"name": storage.cookie_name, "value": value, "url": page.url}])
    page.reload()
    return page.get_by_text(TEXT)


@pytest.fixture
def game(page):
    make_puzzle()
    page.clock.install()
    open_game(page)
    return page


@pytest.mark.parametrize("size", [(320, 480), (568, 320), (1280, 700)])
def test_a_message_is_shown_whole_as_text_and_moves_nothing(game, size):
    game.set_viewport_size({"width": size[0], "height": size[1]})
    board = game.locator("#board").bounding_box()
    expect(arrive_with_a_message(game)).to_be_in_viewport(ratio=1)
    assert game.locator("#board").bounding_box() == board
    assert game.evaluate("document.documentElement.scrollHeight") == size[1]


def test_a_message_stays_until_a_key_is_pressed_and_does_not_come_back(game):
    message = arrive_with_a_message(game)
    assert_sound(game)
    game.clock.fast_forward("02:00")
    expect(message).to_be_visible()
    key(game, "a").click()
    expect(message).to_be_hidden()
    game.reload()
    expect(message).to_be_hidden()


def test_the_result_waits_until_the_message_is_dismissed(game):
    guess(game, "rebus")
    message = arrive_with_a_message(game)
    game.wait_for_load_state("networkidle")
    expect(game.get_by_role("dialog")).to_have_count(0)
    game.get_by_role("button", name="Dismiss").click()
    expect(message).to_be_hidden()
    expect(game.get_by_role("dialog")).to_contain_text("Solved in 1")
