"""The one pass that `make test` takes in a browser."""

import pytest
from playwright.sync_api import expect

from tests.arena.factories import FIRST_CANDIDATE, judge_all
from tests.arena.sandbox.programs import needs_sandbox
from tests.browser.board import colours, guess, open_game
from tests.browser.steps import assert_sound
from tests.conftest import PASSWORD
from tests.games.factories import make_puzzle


@pytest.mark.tour
@needs_sandbox
def test_an_admin_plays_uploads_a_bot_and_finds_both_in_the_admin(page, make_user):
    make_puzzle("rebus")
    make_user("root", is_staff=True, is_superuser=True)
    open_game(page)
    guess(page, "arise", "rebus")
    assert [colours(page, 1), colours(page, 2)] == ["BYBYY", "GGGGG"]
    expect(page.locator("#line")).to_have_text("1 played · 2.0 average")

    page.goto("/accounts/login/?next=/arena/submit/")
    page.get_by_label("Name").fill("root")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    file = {"name": "First.py", "mimeType": "text/plain", "buffer": FIRST_CANDIDATE}
    page.get_by_label("File").set_input_files(file)
    page.get_by_role("radio", name="Golf").check()
    page.get_by_role("button", name="Submit").click()
    expect(page.locator(".judging h2")).to_have_text("In the queue")
    judge_all()
    expect(page.locator(".entry-heading")).to_contain_text("accepted")
    page.get_by_role("link", name="Golf", exact=True).click()
    expect(page.locator("tr.mine")).to_contain_text("(1,56,407,861,722,210,44,13,1)")
    assert_sound(page)

    page.goto("/admin/")
    page.get_by_role("link", name="Submissions", exact=True).click()
    expect(page.locator("#result_list")).to_contain_text("First")
    page.goto("/admin/games/game/")
    expect(page.locator("#result_list")).to_contain_text("root")
