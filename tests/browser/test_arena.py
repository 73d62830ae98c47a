from itertools import pairwise

import pytest
from playwright.sync_api import expect

from arena.judge import Kind, Ruling, Verdict
from arena.models import Submission
from solver.optimum import optimal_tree
from solver.words import Rulebook
from tests.arena.factories import enter, judge_all, judged, middle_candidate_tree, queued
from tests.browser.steps import assert_sound, sign_in

PAGES = ["", "guide/", "optimum/", "submit/", "mine/", "golf/", "golf/frontier/", "classic/"]


@pytest.fixture
def author(page, user):
    sign_in(page, user)
    return user


@pytest.mark.parametrize("width", [320, 1280])
def test_every_arena_page_is_sound(page, author, width):
    page.set_viewport_size({"width": width, "height": 700})
    tree = optimal_tree(Rulebook.GOLF)
    best = enter(None, tree, name="The optimum", house_slug="optimum", kind=Kind.TREE)
    mine = enter(author, name="W" * 60, log="A line of the log " * 20, notes=("Skipped line 1",))
    enter(author, middle_candidate_tree(), size=900)
    failed = judged(author, Ruling(Verdict.CRASHED, "The program crashed."))
    paths = [
        *PAGES,
        *(f"entries/{mine.pk}/{tab}" for tab in ("?answer=crane", "tree/", "source/", "log/")),
        *(f"entries/{other.pk}/" for other in (best, failed, queued(author))),
        f"compare/?a={mine.pk}&b={best.pk}&answer=crane",
    ]
    for path in (*(f"/arena/{path}" for path in paths), "/api/v1/docs/"):
        assert page.goto(path).ok, path
        assert_sound(page)


def test_a_starter_is_edited_and_its_page_follows_it_to_the_verdict(page, author):
    page.goto("/arena/submit/")
    page.get_by_label("Program", exact=True).fill("")
    page.keyboard.type("def guess(history, candidates):\nreturn candidates[-1]")
    expect(page.locator("[data-size]")).to_have_text("57 bytes")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".judging h2")).to_have_text("In the queue")
    judge_all()
    expect(page.locator(".entry-heading")).to_contain_text("accepted")
    assert Submission.objects.get().size_bytes == 57


def test_a_branch_of_the_tree_unfolds_in_place(page, author):
    page.goto(f"/arena/entries/{enter(author).pk}/tree/")
    branch = page.locator(".branches details").first
    branch.locator("summary").click()
    expect(branch.locator(".branches > li").first).to_be_visible()


@pytest.mark.parametrize("pixels", [24, 32])
def test_no_tab_covers_another_on_a_phone_with_large_text(page, author, pixels):
    page.set_viewport_size({"width": 360, "height": 700})
    page.context.new_cdp_session(page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": pixels}}
    )
    page.goto("/arena/golf/")
    tabs = page.locator(".arena-nav a").evaluate_all(
        "tabs => tabs.map(tab => tab.getBoundingClientRect().toJSON())"
    )
    assert max(tab["right"] for tab in tabs) <= 360
    for tab, following in pairwise(tabs):
        assert following["left"] >= tab["right"] - 1 or following["top"] >= tab["bottom"] - 1
