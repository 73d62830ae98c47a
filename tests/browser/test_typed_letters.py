"""Letters that were typed but not sent."""

from playwright.sync_api import expect

from tests.browser.board import open_game, row
from tests.games.factories import make_puzzle, make_puzzles


def test_each_board_keeps_its_own_letters(page):
    make_puzzles(2)
    page.goto("/practice/")
    page.locator("main form button").first.click()
    page.wait_for_url("**/practice/*/")
    letters = {page.url: "pra", "/": "tod", "/puzzles/1/": "arc"}
    for path, typed in letters.items():
        open_game(page, path)
        page.keyboard.type(typed)
        expect(row(page, 1)).to_have_text(typed)
    for path, typed in letters.items():
        open_game(page, path)
        expect(row(page, 1)).to_have_text(typed)


def test_letters_that_an_earlier_release_kept_are_found_once(page):
    make_puzzle()
    page.goto("/leagues/")
    page.evaluate("""localStorage.draft = '{"position": "1:0", "typed": "a"}'""")
    open_game(page)
    expect(row(page, 1)).to_have_text("a")
    page.keyboard.press("Backspace")
    open_game(page)
    page.keyboard.type("b")
    expect(row(page, 1)).to_have_text("b")
