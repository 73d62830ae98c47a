import pytest
from playwright.sync_api import expect

from tests.browser.board import guess, open_game
from tests.games.factories import make_puzzle


def win_and_share(page):
    make_puzzle()
    open_game(page)
    guess(page, "arise", "rebus")
    page.get_by_role("button", name="Share").click()


@pytest.mark.parametrize(
    ("contrast", "rows"), [("", "⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩"), ("high", "⬛🟦⬛🟦🟦\n🟧🟧🟧🟧🟧")]
)
def test_share_copies_the_grid_in_the_colours_that_i_see(page, contrast, rows):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.add_init_script(f"localStorage.setItem('contrast', '{contrast}')")
    win_and_share(page)
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == f"Wordlesite 1 2/6\n\n{rows}\n\n{page.url}"


def test_without_a_clipboard_the_text_is_shown_selected(page):
    # Browsers trust loopback, so take away what plain HTTP would.
    page.add_init_script("delete Navigator.prototype.clipboard")
    win_and_share(page)
    field = page.get_by_label("Copy this")
    expect(field).to_be_focused()
    selected = field.evaluate(
        "field => field.value.slice(field.selectionStart, field.selectionEnd)"
    )
    assert selected == f"Wordlesite 1 2/6\n\n⬛🟨⬛🟨🟨\n🟩🟩🟩🟩🟩\n\n{page.url}"
