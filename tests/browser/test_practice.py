from playwright.sync_api import expect

from games.models import PracticeGame
from tests.browser.board import guess, hard_mode_switch, open_game
from tests.browser.steps import assert_sound
from tests.games.factories import make_puzzle


def test_from_the_daily_result_to_practice_and_a_friends_grid(page, open_page, live_server):
    make_puzzle()
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    open_game(page)
    guess(page, "rebus")
    page.get_by_role("button", name="Play a practice game").dblclick()
    page.wait_for_url("**/practice/*/")
    assert PracticeGame.objects.update(answer="cynic") == 1

    hard_mode_switch(page).check()
    page.keyboard.press("Escape")
    guess(page, "crane")
    page.reload()
    page.keyboard.type("fuzzy\n")
    expect(page.get_by_role("alert")).to_contain_text("must")
    with page.expect_response("**/hard-mode/"):
        hard_mode_switch(page).uncheck()
    page.reload()
    page.keyboard.press("Enter")
    expect(page.locator("#board .tile[data-colour]")).to_have_count(10)
    guess(page, "cynic")
    page.get_by_role("button", name="Share").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert (copied[0], copied[-1]) == ("Wordlesite practice 3/6", f"{live_server.url}/")
    assert_sound(page)
    page.get_by_role("button", name="Challenge a friend").click()
    link = page.get_by_label("Send this link").input_value()

    friend = open_page(live_server.url)
    friend.goto(link)
    expect(friend.locator(".grid")).to_have_text("")
    friend.get_by_role("button", name="Play this word").click()
    friend.get_by_role("button", name="Play", exact=True).click()
    guess(friend, "cynic")
    friend.get_by_role("link", name="Compare grids").click()
    expect(friend.locator(".grid")).to_have_text(["cynic", "crane fuzzy cynic"])
    assert_sound(friend)
    friend.get_by_role("link", name="Review my moves").click()
    friend.get_by_role("button", name="Play another").click()
    expect(friend.get_by_role("heading", level=1)).to_have_text("Practice")
