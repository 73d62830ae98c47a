"""A phone whose owner has made the text larger."""

import pytest
from playwright.sync_api import expect

from games.leagues.membership import create_league
from tests.browser.board import open_game
from tests.browser.steps import sign_in
from tests.games.factories import make_puzzle, make_puzzles

GAPS_BETWEEN_TEXTS = """cells => {
  const boxes = cells.map((cell) => {
    const text = document.createRange();
    text.selectNodeContents(cell.lastChild);
    return text.getBoundingClientRect();
  });
  return boxes.slice(1).map((box, index) => box.left - boxes[index].right);
}"""


def enlarge_text(page, pixels):
    page.set_viewport_size({"width": 360, "height": 640})
    settings = page.context.new_cdp_session(page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})


@pytest.mark.parametrize("pixels", [16, 24, 32])
def test_the_month_tables_headers_stand_apart(page, user, pixels):
    month = make_puzzles(63)[31].date
    sign_in(page, user)
    enlarge_text(page, pixels)
    page.goto(f"/leagues/{create_league(user, 'Office').pk}/month/?month={month:%Y-%m}")
    assert min(page.locator("thead th").evaluate_all(GAPS_BETWEEN_TEXTS)) >= 0.45 * pixels


@pytest.mark.parametrize("pixels", [16, 24, 32])
def test_a_long_message_leaves_the_headers_buttons_clear(page, pixels):
    make_puzzle()
    enlarge_text(page, pixels)
    open_game(page)
    page.context.set_offline(True)
    page.keyboard.type("arise\n")
    message, header = page.locator("#toast"), page.locator(".site-header").bounding_box()
    expect(message).to_contain_text("Your word is kept")
    assert message.bounding_box()["y"] >= header["y"] + header["height"]
    expect(message).to_be_in_viewport(ratio=1)
