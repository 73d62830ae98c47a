import pytest
from playwright.sync_api import expect

from tests.browser.board import open_game
from tests.browser.steps import assert_sound
from tests.games.factories import make_puzzle


@pytest.mark.parametrize("width", [390, 1000])
def test_five_entries_lead_to_every_page_and_the_daily_game_is_first(page, width):
    make_puzzle()
    page.set_viewport_size({"width": width, "height": 700})
    open_game(page)
    if width < 960:
        page.get_by_role("button", name="Menu").click()
    menu = page.locator("#menu")
    shown = menu.locator("a:visible, summary")
    expect(shown).to_have_text(["Play", "Train", "Compete", "Arena", "Me"])

    menu.get_by_text("Train").press("Enter")
    expect(menu.get_by_role("link", name="Explorer")).to_be_in_viewport(ratio=1)
    expect(page.get_by_text("Not enough letters")).to_have_count(0)
    assert_sound(page)
    menu.get_by_text("Me", exact=True).click()
    expect(menu.get_by_role("link", name="Explorer")).to_be_hidden()
    menu.get_by_role("link", name="Habits").click()
    expect(menu.locator("[aria-current]")).to_have_text("Habits")
    expect(menu.locator(".holds-current summary")).to_have_text("Me")


def test_a_long_name_does_not_push_the_last_group_off_the_screen(page, settings):
    settings.SITE_NAME = "The Word Puzzle Society of the Whole Extended Family and Its Friends"
    page.set_viewport_size({"width": 960, "height": 700})
    page.goto("/me/habits/")
    page.locator("#menu").get_by_text("Me", exact=True).click()
    expect(page.get_by_role("link", name="Statistics")).to_be_in_viewport(ratio=1)


def test_a_group_closes_when_tab_leaves_it(page):
    page.set_viewport_size({"width": 1000, "height": 700})
    page.goto("/me/habits/")
    page.locator("#menu").get_by_text("Compete").press("Enter")
    for _ in range(2):
        page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Leagues")).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("link", name="Leagues")).to_be_hidden()
