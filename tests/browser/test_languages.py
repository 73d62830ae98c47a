"""A player's first day on the narrowest phone, in each language that is shipped."""

import pytest
from django.urls import reverse
from django.utils import translation
from playwright.sync_api import expect

from games.leagues.membership import create_league
from tests.browser.board import guess, open_game, row
from tests.browser.steps import assert_sound, sign_in
from tests.conftest import PASSWORD
from tests.games.factories import make_puzzle

NARROWEST = {"width": 320, "height": 640}


def assert_reads_from(side, elements):
    first, last = (each.bounding_box()["x"] for each in (elements.first, elements.last))
    assert (first < last) == (side == "left")


@pytest.mark.parametrize(
    ("locale", "side", "average"),
    [("de-AT", "left", "3,0"), ("es-MX", "left", "3,0"), ("he-IL", "right", "3.0")],
)
def test_play_review_and_join_a_league(
    live_server, transactional_db, open_page, user, locale, side, average
):
    def said(english):
        with translation.override(locale[:2]):
            translated = translation.gettext(english)
        assert translated != english
        return translated

    make_puzzle("rebus")
    league = create_league(user, "The 4 Cohens!")
    page = open_page(live_server.url, locale=locale, viewport=NARROWEST)
    page.goto("/")
    expect(page.locator("#help-title")).to_have_text(said("Find the word in six guesses"))
    assert_sound(page)

    page.keyboard.type("re\n")
    expect(page.locator("#toast")).to_have_text(said("Not enough letters"))
    page.keyboard.type("xxx\n")
    expect(page.locator("#toast")).to_have_text(said("Not in the word list"))
    for _ in range(5):
        page.keyboard.press("Backspace")
    guess(page, "crane", "rebut")
    assert_reads_from(side, page.locator(".site-header button:visible"))
    assert_reads_from("left", row(page, 1).locator(".tile"))
    assert_sound(page)

    guess(page, "rebus")
    expect(page.locator("#line")).to_contain_text(average)
    expect(page.locator("#result")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name=said("Review my moves")).click()
    expect(page).to_have_url("/puzzles/1/review/")
    assert_sound(page)

    page.goto(reverse("league-join", args=[league.invite_code]))
    assert_sound(page)
    page.get_by_role("link", name=said("Sign up to join")).click()
    page.get_by_label(said("Username"), exact=True).fill("grace")
    page.get_by_label(said("Password"), exact=True).fill(PASSWORD)
    assert_sound(page)
    page.get_by_role("button", name=said("Sign up")).click()
    page.get_by_role("button", name=said("Join the league")).click()
    expect(page.locator("h1")).to_have_text("The 4 Cohens!")
    expect(page.locator("main")).to_contain_text("grace")
    assert_sound(page)


def test_a_choice_in_settings_keeps_the_game_and_beats_the_browsers_own(
    live_server, transactional_db, open_page, user
):
    make_puzzle("rebus")
    page = open_page(live_server.url, locale="es", viewport=NARROWEST)
    sign_in(page, user)
    open_game(page)
    guess(page, "crane")
    page.keyboard.type("xx")
    page.get_by_role("button", name="Ajustes").click()
    page.get_by_role("button", name="Deutsch").dblclick()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(row(page, 2)).to_have_text("xx")

    page.keyboard.type("xxx\n")
    expect(page.locator("#toast")).to_contain_text("Wortliste")
    page.get_by_role("button", name="Einstellungen").click()
    expect(page.get_by_role("button", name="Deutsch", pressed=True)).to_be_visible()
    assert_sound(page)
    page.get_by_role("button", name="Automatisch").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")


def choose_in_another_tab(page, name):
    tab = page.context.new_page()
    tab.goto("/leaderboard/")
    tab.get_by_role("button", name="Settings").click()
    with tab.expect_navigation():
        tab.get_by_role("button", name=name).click()
    tab.close()


def test_a_result_is_not_put_into_a_page_of_the_earlier_language(page):
    make_puzzle("rebus")
    open_game(page)
    choose_in_another_tab(page, "עברית")
    page.keyboard.type("rebus\n")
    expect(page.locator("html")).to_have_attribute("lang", "he")
    expect(page.locator("#result")).to_be_visible()


def test_a_position_is_not_put_into_a_page_of_the_earlier_language(page):
    page.goto("/explorer/?row=crane-BYBBG")
    choose_in_another_tab(page, "עברית")
    page.locator("#add").fill("shore")
    page.keyboard.press("Enter")
    expect(page.locator("html")).to_have_attribute("lang", "he")
    expect(page.locator("#rows > li")).to_have_count(2)


def test_a_name_in_a_hebrew_form_is_shown_as_it_was_typed(live_server, transactional_db, open_page):
    page = open_page(live_server.url, locale="he")
    page.goto("/accounts/signup/")
    field = page.locator("[name=username]")
    field.fill("ada_")
    as_shown = field.screenshot()
    field.evaluate("field => field.dir = 'ltr'")
    assert as_shown == field.screenshot()
