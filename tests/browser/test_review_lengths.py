"""The review, the explorer and a tree, with eight letters and from the right, on a small phone."""

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from solver.feedback import feedback
from tests.arena.factories import enter
from tests.arena.other_boards import bare_board
from tests.browser.steps import assert_sound
from tests.other_lengths import hebrew_list, latin_list, playing
from wordlists.storing import add_list


def assert_runs_its_way(row, words):
    lefts = [tile.bounding_box()["x"] for tile in row.all()]
    assert len(lefts) == words.length
    assert lefts == sorted(lefts, reverse=words.direction == "rtl")


@pytest.mark.parametrize("words", [latin_list(8), hebrew_list(8)], ids=["latin", "hebrew"])
def test_rows_fit_a_phone_and_run_the_lists_way(page, user, words):
    stored = add_list("long", words)
    miss, answer = words.answers[0], words.answers[-1]
    page.set_viewport_size({"width": 320, "height": 700})

    page.goto(f"/review/?list=long&words={miss}+{answer}")
    page.locator("#guess-1 .outcome").first.click()
    assert_runs_its_way(page.locator("#guess-1 .move-head .tile"), words)
    assert_runs_its_way(page.locator("#guess-1 .readout .tile"), words)
    readout = page.locator("#guess-1 .readout-head")
    assert readout.evaluate("head => head.scrollWidth <= head.clientWidth")
    assert_runs_its_way(page.locator("#guess-2 [role=option]").first.locator("use"), words)
    assert_sound(page)

    page.goto(f"/explorer/?list=long&row={miss}-{feedback(miss, answer)}&try={answer}")
    assert_runs_its_way(tiles := page.locator("#rows li").first.locator(".tile"), words)
    tiles.first.press("ArrowLeft" if words.direction == "rtl" else "ArrowRight")
    expect(tiles.nth(1)).to_be_focused()
    assert_sound(page)

    made = enter(user, playing(words), board=bare_board(word_list=stored), published=True)
    page.goto(reverse("arena:tree", args=[made.pk]))
    assert_runs_its_way(page.locator(".branch").first.locator(".tile"), words)
    assert_sound(page)
