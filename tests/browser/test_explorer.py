import re

import pytest
from playwright.sync_api import expect

from solver.wordlist import WordList
from tests.browser.steps import assert_sound
from wordlists.storing import add_list

MODEL_CASE = "/explorer/?list=original&row=flier-BBBYY&row=share-GBGGG"


def add(page, word):
    page.get_by_label("Add a guess").fill(word)
    page.keyboard.press("Enter")


def tiles_of(page, word):
    return page.get_by_role("group", name=f"Colours of {word}").get_by_role("button")


def expect_left(page, count):
    expect(page.get_by_role("heading", name=f"{count} words left", exact=True)).to_be_visible()


def test_another_list_keeps_its_name_and_its_capitals_through_every_edit(page):
    add_list("german", WordList.of(["größe", "grüße", "maßes"]))
    page.goto("/explorer/?list=german")
    add(page, "MAẞES")
    for place in (2, 3):
        tiles_of(page, "MAẞES").nth(place).click()
    expect_left(page, 2)
    expect(tiles_of(page, "MAẞES").nth(2)).to_have_accessible_name("ẞ, elsewhere")
    assert page.locator("#findings > .words").inner_text() == "GRÖẞE GRÜẞE"
    assert page.url.endswith("/explorer/?list=german&row=ma%C3%9Fes-BBYYB")
    assert_sound(page)


def test_typing_and_tapping_lead_to_an_address_that_can_be_shared(page, open_page):
    page.goto("/explorer/")
    add(page, "flier")
    for place in (3, 4):
        tiles_of(page, "FLIER").nth(place).click()
    expect_left(page, 159)
    expect(page.locator("#rows li")).to_contain_text("159 left")

    friend = open_page(page.url)
    friend.goto(page.url)
    expect_left(friend, 159)
    expect(tiles_of(friend, "FLIER").last).to_have_accessible_name("R, elsewhere")


def test_the_keyboard_alone_reaches_the_model_case_and_the_result_is_announced(page):
    page.goto("/explorer/")
    page.get_by_label("Add a guess").focus()
    for word, colours in (("flier", "bbbyy"), ("share", "gbggg")):
        page.keyboard.type(f"{word}\n")
        expect(tiles_of(page, word.upper()).first).to_be_focused()
        page.keyboard.type(colours)
    expect(page.get_by_role("status")).to_have_text("4 words left. Best next guess: ANTIC.")
    assert page.url.endswith(MODEL_CASE)


def test_a_tile_keeps_the_focus_while_the_results_change(page):
    page.goto(MODEL_CASE)
    tile = tiles_of(page, "SHARE").nth(1)
    tile.press("Space")
    expect(page.locator("#fault")).to_contain_text("Row 2: no answer")
    expect(tile).to_be_focused()
    expect(tile).to_have_accessible_name("H, elsewhere")


def test_a_word_that_is_not_in_the_list_stays_in_its_field(page):
    page.goto(MODEL_CASE)
    add(page, "crnae")
    field = page.get_by_label("Add a guess")
    expect(field).to_have_accessible_description("CRNAE is not in the word list.")
    expect(field).to_have_value("crnae")
    expect(page.locator("#rows li")).to_have_count(2)


def test_rows_can_be_removed_and_a_suggestion_added(page):
    page.goto(MODEL_CASE)
    page.get_by_role("button", name="Remove row 2").click()
    expect_left(page, 159)
    page.get_by_role("button", name="Add COAST").click()
    expect(tiles_of(page, "COAST")).to_have_count(5)
    page.get_by_role("button", name="Remove row 1").click()
    expect(page).to_have_url(re.compile(r"\?list=original&row=coast-BBBBB$"))


def test_a_tried_word_is_set_beside_the_bots_and_follows_the_options(page):
    page.goto(MODEL_CASE)
    page.get_by_label("See how a word compares").fill("scare")
    page.get_by_role("button", name="Try").click()
    trial = page.locator("#trial")
    expect(trial).to_contain_text("SCARE costs 0.5 guesses")
    trial.get_by_role("option").first.click()
    expect(trial.locator(".readout .words")).to_have_text("snare spare stare")
    page.get_by_text("Options").click()
    page.get_by_role("switch", name="Hard mode").check()
    expect(trial).to_contain_text("SCARE is the bot's pick too")


def test_a_dropped_connection_loses_nothing(page):
    page.goto(MODEL_CASE)
    page.context.set_offline(True)
    add(page, "scare")
    expect(page.locator("#add-fault")).to_contain_text("No connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(tiles_of(page, "SCARE").first).to_be_focused()
    page.keyboard.type("gbggg")
    expect_left(page, 3)


def test_the_rate_limit_is_explained_in_place(page, settings):
    settings.HOURLY_LIMITS = {**settings.HOURLY_LIMITS, "explorer": 1}
    page.goto(MODEL_CASE)
    add(page, "scare")
    expect(page.locator("#add-fault")).to_contain_text("Too many requests")


@pytest.mark.parametrize(
    ("width", "address"),
    [
        (320, "/explorer/?row=flier-BBBYY"),
        (320, f"{MODEL_CASE}&row=crane-GGGGG&hard_mode=true"),
        (320, "/explorer/?row=a-row-that-cannot-be-read-at-all&try=zzzzz"),
        (1200, f"{MODEL_CASE}&try=scare"),
    ],
)
def test_the_explorer_is_accessible(page, width, address):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(address)
    assert_sound(page)


def test_a_paste_of_several_lines_keeps_its_footer_apart_from_its_guesses(page):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto("/explorer/")
    text = "⬛⬛⬛🟨🟨 flier\n🟩⬛🟩🟩🟩 share\nWhat should I try?"
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    page.locator("#add").press("ControlOrMeta+v")
    page.locator("#add").press("Enter")
    expect_left(page, 4)


def test_choosing_another_list_keeps_the_position_and_back_returns(page):
    add_list("short", WordList.of(["scare", "stare"], ["flier", "share"]))
    page.goto(MODEL_CASE)
    page.get_by_label("Word list").select_option("short")
    expect_left(page, 2)
    assert_sound(page)
    page.go_back()
    expect_left(page, 4)
    expect(page.get_by_label("Word list")).to_have_value("original")
