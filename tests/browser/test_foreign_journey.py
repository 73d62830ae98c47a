"""The whole site, with a real worker, on a list that shares no letter with English."""

import re

from playwright.sync_api import expect

from solver.feedback import candidates_after, history_of
from solver.hard_mode import hard_mode_fault
from tests.browser.board import hard_mode_switch, key, open_game
from tests.lists import FOREIGN
from tests.stack import programs
from tests.stack.client import PASSWORD
from tests.stack.fixtures import embedded_only
from tests.stack.waiting import wait_for

SITE_OF_TWO_DAYS = f"""
from datetime import timedelta
from django.utils import timezone
from games.daily.puzzles import current_puzzle

User.objects.create_superuser("root", password={PASSWORD!r})
current_puzzle(timezone.now() - timedelta(1))
Puzzle.objects.update(answer="rebus")
"""


def tap(page, word):
    for letter in [*word, "Enter"]:
        key(page, letter).click()


def make_it_the_daily_list(page):
    page.goto("/admin/wordlists/storedlist/add/")
    page.get_by_label("Name").fill("foreign")
    for label, words in (("Answers", FOREIGN.answers), ("Guesses", FOREIGN.guesses)):
        content = "\r\n".join(words).upper().encode("utf-16")
        file = {"name": "words.txt", "mimeType": "text/plain", "buffer": content}
        page.get_by_label(label).set_input_files(file)
    page.get_by_label("Keyboard").fill(" ".join(FOREIGN.keyboard))
    page.get_by_role("button", name="Read and store").click()
    expect(page.locator(".field-sample")).to_contain_text(FOREIGN.answers[0].upper())
    page.get_by_role("button", name="Make it the daily list").click()
    page.goto("/admin/arena/board/add/")
    page.get_by_label("Name").fill("foreign")
    page.get_by_label("Word list").select_option(label="foreign")
    page.get_by_label("Rulebook").select_option("classic")
    page.get_by_role("button", name="Save", exact=True).click()


def win_in_hard_mode(page, answer):
    opener, breach = next(
        (opener, breach)
        for opener in FOREIGN.guesses
        for breach in FOREIGN.guesses
        if opener != answer and hard_mode_fault(history_of([opener], answer), breach)
    )
    open_game(page)
    hard_mode_switch(page).check()
    page.keyboard.press("Escape")
    tap(page, opener)
    expect(page.locator("#board .tile[data-colour]")).to_have_count(5)
    tap(page, breach)
    fault = hard_mode_fault(history_of([opener], answer), breach)
    expect(page.get_by_text(fault).first).to_be_attached()
    for _ in breach:
        page.keyboard.press("Backspace")
    tap(page, answer)
    expect(page.locator("#line")).to_have_text("1 played · 2.0 average")
    return opener


@embedded_only
def test_no_english_is_left_inside(site, open_page):
    site.python(SITE_OF_TWO_DAYS)
    site.start()
    page = open_page(site.url)
    main = page.locator("main")
    page.goto("/accounts/login/")
    page.get_by_label("Name").fill("root")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    make_it_the_daily_list(page)

    [(answer,)] = site.query("SELECT answer FROM games_puzzle WHERE number = 2")
    opener = win_in_hard_mode(page, answer)
    page.goto("/puzzles/2/review/")
    expect(main).to_contain_text(re.compile(answer, re.IGNORECASE))
    expect(main).to_contain_text(str(len(FOREIGN.answers)))

    [(_, colours)] = history = history_of([opener], answer)
    explored = page.request.get(f"/api/v1/explorer/?row={opener}={colours}").json()
    assert explored["candidates"] == candidates_after(history, FOREIGN.answers)

    open_game(page, "/puzzles/1/")
    page.keyboard.type("rebus\n")
    expect(page.locator('#board .tile[data-colour="G"]')).to_have_count(5)
    page.goto("/admin/games/statistics/")
    expect(page.locator("#content")).to_contain_text("REBUS")
    page.get_by_role("link", name="Reveal").click()
    expect(page.locator("#content")).to_contain_text(answer.upper())

    page.goto("/arena/submit/")
    file = {
        "name": "Mine.py",
        "mimeType": "text/plain",
        "buffer": programs.FIRST_CANDIDATE.encode(),
    }
    page.get_by_label("File").set_input_files(file)
    page.get_by_role("radio", name="foreign").check()
    page.get_by_role("button", name="Submit").click()
    expect(page.locator(".entry-heading")).to_contain_text("accepted")
    wait_for(lambda: site.query("SELECT 1 FROM arena_job WHERE status = 'done'"))
    page.goto("/arena/foreign/")
    expect(page.locator("tr.mine")).to_contain_text("Mine")
    wait_for(lambda: page.goto("/puzzles/2/bots/") and "The optimum" in main.inner_text())
