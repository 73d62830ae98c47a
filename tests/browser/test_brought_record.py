from playwright.sync_api import expect

from games.models import BroughtRecord
from tests.browser.board import guess, open_game
from tests.browser.steps import assert_sound
from tests.games.factories import make_puzzle

SCREEN = {"Played": 1000, "Win %": 97, "Current streak": 212, "Best streak": 212}
BARS = {"Won in 2": 50, "Won in 3": 300, "Won in 4": 400, "Won in 5": 150, "Won in 6": 7}


def test_i_type_my_old_screen_mend_a_slip_and_my_streak_goes_on(page):
    make_puzzle()
    page.goto("/me/")
    page.get_by_role("link", name="Bring your record").click()
    page.wait_for_load_state()
    for label, figure in (SCREEN | BARS).items():
        page.get_by_label(label).fill(str(figure))
    page.reload()
    page.get_by_role("button", name="Save my record").click()
    expect(page.get_by_role("alert")).to_contain_text("which is 91%, not 97%")
    assert_sound(page)
    page.get_by_label("Won in 6").fill("70")
    page.get_by_role("button", name="Save my record").dblclick()
    expect(page.get_by_role("row", name="Brought along")).to_contain_text("1,000")
    assert_sound(page)

    open_game(page)
    guess(page, "rebus")
    expect(page.locator("#result .record")).to_contain_text("213")
    page.goto("/me/record/")
    expect(page.get_by_text("Your draft is back")).to_be_hidden()
    page.get_by_role("button", name="Remove").click()
    expect(page.get_by_role("link", name="Bring your record")).to_be_visible()
    assert not BroughtRecord.objects.exists()


def test_the_cause_of_a_refused_paste_is_in_view_on_a_phone(page):
    page.goto("/me/record/")
    expect(page.get_by_role("heading")).to_be_in_viewport()
    page.get_by_text("Or paste").click()
    page.get_by_label("Saved statistics").fill('{"gamesPlayed": 1')
    page.get_by_role("button", name="Read and save").click()
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
