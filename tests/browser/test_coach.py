from ast import literal_eval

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
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    mistakes = page.request.get(f"/api/v1/submissions/{entry.pk}/coaching/").json()["mistakes"]
    cards = page.locator(".mistakes > li").all()
    assert any(mistake["history"] for mistake in mistakes[: len(cards)])
    for card, mistake in zip(cards, mistakes, strict=False):
        expect(card.get_by_text("assume perfect play afterwards")).to_be_visible()
        card.get_by_role("button", name="Copy as a history").click()
        expect(card.get_by_role("button")).to_have_text("Copied")
        copied = literal_eval(page.evaluate("navigator.clipboard.readText()"))
        assert copied == list(map(tuple, mistake["history"]))
    page.get_by_role("link", name="The tree", exact=True).click()
    page.locator(".branches summary").first.click()
    expect(page.locator(".branches .branches .move-verdict")).to_be_visible()
    assert_sound(page)
