"""The site in a browser with no more than Safari 15.4 has."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import guess, key, open_game, row
from tests.browser.steps import assert_sound, sign_in
from tests.browser.too_new import take_newer_features_from
from tests.games.factories import make_puzzle

LIGHT_KEY, DARK_KEY = "rgb(229, 225, 214)", "rgb(91, 102, 116)"


@pytest.fixture
def phone(live_server, transactional_db, open_page):
    make_puzzle()
    page = open_page(live_server.url, has_touch=True)
    take_newer_features_from(page)
    open_game(page)
    assert (
        page.evaluate("[AbortSignal.timeout, document.querySelector('nav').popover]") == [None] * 2
    )
    yield page
    page.unroute_all(behavior="ignoreErrors")


def test_a_game_is_played_with_both_keyboards(phone):
    for name in [*"arise", "Enter"]:
        key(phone, name).tap()
    expect(key(phone, "a")).to_have_attribute("data-colour", "B")
    tile = row(phone, 1).locator(".tile").first.bounding_box()
    assert tile["width"] > 55
    assert tile["height"] == pytest.approx(tile["width"], abs=1)
    guess(phone, "rebus")
    expect(phone.get_by_role("dialog")).to_contain_text("Solved in 2")
    expect(phone.get_by_role("dialog")).to_have_css("background-color", "rgb(255, 255, 255)")
    assert_sound(phone)


def test_colours_follow_the_system_unless_a_theme_is_chosen(phone):
    phone.get_by_role("button", name="Settings").tap()
    for system, theme, colour in [
        ("light", "", LIGHT_KEY),
        ("light", "dark", DARK_KEY),
        ("dark", "light", LIGHT_KEY),
        ("dark", "", DARK_KEY),
    ]:
        phone.emulate_media(color_scheme=system)
        phone.get_by_label("Theme").select_option(theme)
        expect(key(phone, "q")).to_have_css("background-color", colour)


def test_the_menu_and_settings_open_and_close_on_any_page(phone):
    phone.goto("/archive/", wait_until="networkidle")
    menu, settings = phone.locator("#menu"), phone.locator("#settings")
    expect(menu).to_be_hidden()
    phone.get_by_role("button", name="Menu").tap()
    expect(menu).to_be_in_viewport(ratio=1)
    phone.get_by_role("button", name="Settings").tap()
    expect(menu).to_be_hidden()
    expect(settings).to_be_in_viewport(ratio=1)
    phone.keyboard.press("Escape")
    expect(settings).to_be_hidden()
    phone.get_by_role("button", name="Menu").tap()
    phone.touchscreen.tap(380, 700)
    expect(menu).to_be_hidden()
    phone.set_viewport_size({"width": 1280, "height": 700})
    expect(menu).to_be_visible()


def test_typing_closes_the_settings(phone):
    phone.get_by_role("button", name="Settings").tap()
    expect(phone.locator("#settings")).to_be_visible()
    guess(phone, "arise")
    expect(phone.locator("#settings")).to_be_hidden()


def test_the_gaps_between_keys_do_not_zoom(phone):
    q = key(phone, "q").bounding_box()
    beside, below = [q["x"] + q["width"] + 2, q["y"] + 9], [q["x"] + 30, q["y"] + q["height"] + 3]
    at = """([x, y]) => {
        const found = document.elementFromPoint(x, y);
        return [found.tagName, getComputedStyle(found).touchAction];
    }"""
    assert phone.evaluate(at, beside) == phone.evaluate(at, below) == ["DIV", "manipulation"]


@pytest.mark.parametrize(
    "path", ["/", "/accounts/", "/leagues/", "/explorer/", "/arena/golf/", "/arena/submit/"]
)
def test_no_field_is_small_enough_to_make_a_phone_zoom(page, user, path):
    sign_in(page, user)
    assert page.goto(path).ok
    fields = page.locator(
        "input:not([type=hidden], [type=checkbox], [type=radio]), select, textarea"
    )
    sizes = fields.evaluate_all("all => all.map(f => parseFloat(getComputedStyle(f).fontSize))")
    assert min(sizes) >= 16
