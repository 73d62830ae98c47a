"""What the game page says about the day, the result and a failure is so."""

import re
from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from games.daily import days
from games.models import Game
from tests.browser.board import guess, open_game, row
from tests.browser.steps import assert_sound
from tests.games.factories import MISSES, make_puzzle, make_puzzles


@pytest.fixture
def let_pass(page, monkeypatch):
    """It is 23:58. Moves the server's clock and the browser's together."""
    now = days.next_turn(timezone.now()) - timedelta(minutes=2)
    monkeypatch.setattr(timezone, "now", lambda: now)
    page.clock.install()

    def move_on(minutes):
        nonlocal now
        now += timedelta(minutes=minutes)
        page.clock.fast_forward(minutes * 60_000)

    return move_on


def todays_word(page):
    return page.get_by_role("dialog").get_by_role("link", name="Play today's word")


def test_at_midnight_an_open_result_offers_the_new_word(page, let_pass):
    make_puzzle()
    open_game(page)
    guess(page, "rebus")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"^00:0[12]:\d\d$"))
    expect(todays_word(page)).to_be_hidden()
    let_pass(minutes=3)
    expect(page.locator("#new-day")).to_be_visible()
    expect(page.get_by_role("dialog")).not_to_contain_text("Next word")
    expect(todays_word(page)).to_be_in_viewport()
    todays_word(page).click()
    expect(page.locator("h1")).to_contain_text("No. 2")


def test_a_game_in_the_grace_hour_is_no_archive_game_and_leads_to_the_new_word(page, let_pass):
    make_puzzle()
    open_game(page)
    guess(page, "arise")
    let_pass(minutes=10)
    expect(page.locator("h1 .badge")).to_have_text("Yesterday")
    expect(page).to_have_title(re.compile("^Puzzle 1"))
    page.reload()
    expect(page.locator("h1 .badge")).to_have_text("Yesterday")
    expect(page.get_by_role("link", name="A new word is ready")).to_be_visible()
    guess(page, "rebus")
    expect(todays_word(page)).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
    expect(page.locator("h1")).not_to_contain_text("Archive")
    assert not Game.objects.get().archive


def test_the_label_turns_to_archive_when_the_day_closes(page, let_pass):
    make_puzzle()
    open_game(page)
    guess(page, "arise")
    let_pass(minutes=63)
    expect(page.locator("h1 .badge")).to_have_text("Archive")


def test_an_archive_game_counts_down_only_once_todays_is_finished(page, let_pass):
    make_puzzles(2)
    open_game(page, "/puzzles/1/")
    expect(page.locator("h1 .badge")).to_have_text("Archive")
    guess(page, "rebus")
    expect(todays_word(page)).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)
    todays_word(page).click()
    page.wait_for_load_state()
    guess(page, "rebus")
    page.goto("/puzzles/1/")
    expect(page.get_by_role("timer")).to_be_visible()
    let_pass(minutes=3)
    expect(todays_word(page)).to_be_visible()
    expect(page.get_by_role("timer")).to_have_count(0)


@pytest.mark.parametrize("status", [500, 502, 404])
def test_an_error_page_is_not_called_a_lost_connection(page, status):
    make_puzzle()
    open_game(page)
    page.route("**/guesses/", lambda route: route.fulfill(status=status, body="<h1>Error</h1>"))
    page.keyboard.type("arise\n")
    expect(page.get_by_role("alert")).to_contain_text("The site has a problem. Your word is kept")
    page.unroute("**/guesses/")
    expect(row(page, 1).locator("[data-colour]")).to_have_count(5)


def test_a_guess_with_no_answer_is_sent_again(page, let_pass):
    make_puzzle()
    open_game(page)
    page.route("**/guesses/", lambda route: None)
    with page.expect_request("**/guesses/"):
        page.keyboard.type("arise\n")
    page.clock.fast_forward(11_000)
    expect(page.get_by_role("alert")).to_contain_text("No answer from the site")
    page.unroute("**/guesses/")
    expect(row(page, 1).locator("[data-colour]")).to_have_count(5)


def test_a_loss_names_the_word_and_does_not_colour_it_as_a_win(page):
    make_puzzle()
    open_game(page)
    guess(page, *MISSES)
    expect(page.get_by_role("dialog")).to_contain_text("The word was REBUS")
    expect(page.get_by_role("dialog").locator(".tile")).to_have_count(0)
    assert_sound(page)


@pytest.mark.parametrize("is_open", [True, False])
def test_the_result_offers_sign_up_only_while_sign_ups_are_open(page, settings, is_open):
    settings.SIGNUPS_OPEN = is_open
    make_puzzle()
    open_game(page)
    guess(page, "rebus")
    expect(page.get_by_role("dialog")).to_contain_text("Solved in 1")
    expect(page.get_by_role("link", name="Sign up")).to_have_count(int(is_open))
