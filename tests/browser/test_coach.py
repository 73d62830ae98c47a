from playwright.sync_api import expect

from arena.judge import Kind
from tests.arena.factories import enter, judge_all
from tests.arena.other_boards import bare_board, foreign_tree
from tests.browser.steps import assert_sound, sign_in


def test_the_page_follows_the_coach_from_the_button_to_the_mistakes(page, user):
    page.set_viewport_size({"width": 320, "height": 700})
    sign_in(page, user)
    entry = enter(user, foreign_tree(), board=bare_board(), kind=Kind.TREE)
    page.goto(entry.get_absolute_url())
    page.get_by_role("button", name="Ask the coach").dblclick()
    status = page.locator(".coach [role=status]")
    expect(status).to_contain_text("In the queue")
    page.locator("#replay input[name=answer]").fill("typed")
    judge_all()
    expect(status).to_contain_text("Against the optimum")
    expect(page.locator("#replay input[name=answer]")).to_have_value("typed")
    expect(page.locator(".mistakes .splits").first).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="The tree", exact=True).click()
    page.locator(".branches summary").first.click()
    expect(page.locator(".branches .branches .move-verdict")).to_be_visible()
    assert_sound(page)
