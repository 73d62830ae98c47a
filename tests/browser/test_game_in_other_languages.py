"""What the game's script writes, and which way the board runs."""

from playwright.sync_api import expect

from games.models import Tally
from tests.browser.board import guess, key, open_game, row
from tests.games.factories import make_puzzle
from tests.games.lists import HEBREW, SHALOM, put_on


def runs_from_the_left(page):
    first, second = (tile.bounding_box()["x"] for tile in row(page, 1).locator(".tile").all()[:2])
    return first < second


def test_the_script_speaks_german_over_a_hebrew_board(live_server, transactional_db, open_page):
    put_on(HEBREW, SHALOM)
    Tally.objects.update(won_in_4=1233)
    page = open_page(live_server.url, locale="de", viewport={"width": 320, "height": 640})
    open_game(page)
    assert not runs_from_the_left(page)
    expect(row(page, 2)).to_have_accessible_name("Zeile 2, leer")
    key(page, "Enter").click()
    expect(page.locator("#toast")).to_have_text("Zu wenige Buchstaben")
    for letter in [*SHALOM, "Enter"]:
        key(page, letter).click()
    expect(page.locator("#line")).to_have_text("1.234 Spiele · Schnitt 4,0")
    expect(page.get_by_role("heading", name="Gelöst in 1 Versuch")).to_be_visible()


def test_an_english_board_keeps_its_direction_on_a_hebrew_page(
    live_server, transactional_db, open_page
):
    make_puzzle()
    page = open_page(live_server.url, locale="he")
    open_game(page)
    assert runs_from_the_left(page)
    assert key(page, "q").bounding_box()["x"] < key(page, "p").bounding_box()["x"]
    guess(page, "rebus")
    expect(page.locator("#line")).to_have_text("משחק אחד · ממוצע \u20681.0\u2069")
