"""A newcomer's first visit to a site that has just been started, with a real worker."""

from playwright.sync_api import expect

from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.browser.board import guess, open_game
from tests.stack import programs
from tests.stack.client import PASSWORD
from tests.stack.waiting import wait_for


def upload(page, name, content, rulebook):
    page.get_by_role("link", name="Submit", exact=True).click()
    file = {"name": f"{name}.txt", "mimeType": "text/plain", "buffer": content.encode()}
    page.get_by_label("File").set_input_files(file)
    page.get_by_role("radio", name=rulebook).check()
    page.get_by_role("button", name="Submit").click()
    expect(page.locator(".entry-heading")).to_contain_text("accepted")
    page.get_by_role("link", name=rulebook, exact=True).click()
    return page.locator("tr.mine")


def test_play_sign_up_upload_and_find_it_ranked(new_site, open_page):
    new_site.start()
    page = open_page(new_site.url)
    open_game(page)
    expect(page.locator("#line")).to_have_text("0 played", use_inner_text=True)
    guess(page, "salet", new_site.answer())
    expect(page.locator("#line")).to_have_text("1 played · 2.0 average")

    page.goto("/accounts/signup/")
    page.get_by_label("Name").fill("ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.locator("#board .tile[data-colour]")).to_have_count(10)
    page.goto("/leaderboard/?period=today")
    expect(page.locator("tr.mine")).to_contain_text("ada")

    page.goto("/arena/")
    row = upload(page, "First", programs.FIRST_CANDIDATE, "Golf")
    expect(row).to_contain_text("(1,56,407,861,722,210,44,13,1)")
    row = upload(page, "Best", optimal_tree(Rulebook.CLASSIC).to_text(), "Classic")
    expect(row).to_contain_text("(1,66,1041,1190,17)")
    expect(row.locator(".rank")).to_have_text("1")

    # The house's programs, four on each board and contest, would take minutes.
    wait_for(
        lambda: (
            not new_site.query(
                "SELECT id FROM arena_submission WHERE kind = 'tree' AND status <> 'done'"
            )
        )
    )
    page.goto("/puzzles/1/bots/")
    expect(page.locator("main")).to_contain_text("The optimum")
