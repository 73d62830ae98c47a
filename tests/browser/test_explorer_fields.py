"""The explorer's Add and Try: pasted words, slow replies, double presses and small screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.steps import assert_sound
from tests.browser.test_explorer import MODEL_CASE, add, expect_left, tiles_of

REFRESH = re.compile(r"/explorer/\?.*add=")


@pytest.fixture
def phone(live_server, transactional_db, open_page):
    size = {"width": 360, "height": 600}
    return open_page(live_server.url, viewport=size, has_touch=True, is_mobile=True)


def try_words(page, text):
    page.get_by_label("See how a word compares").fill(text)
    page.keyboard.press("Enter")


def hold_next_reply(page):
    held = []
    page.route(REFRESH, lambda route: route.continue_() if held else held.append(route))
    return held


def expect_rows(page, *words):
    rows = [re.compile(r"\s*".join(["^", *word, "$"])) for word in words]
    expect(page.locator("#rows .tiles")).to_have_text(rows)


def test_every_pasted_word_becomes_a_row(page):
    page.goto("/explorer/")
    page.get_by_label("Add a guess").focus()
    page.keyboard.insert_text("FLIER=BBBYY\nshare, mount")
    page.keyboard.press("Enter")
    expect_rows(page, "flier", "share", "mount")
    expect(page.get_by_label("Add a guess")).to_be_empty()


def test_a_new_row_is_grey_and_asks_for_its_colours_without_an_error(page):
    page.goto(MODEL_CASE)
    add(page, "scare")
    expect(page.locator("#fault")).to_contain_text("set the colours of SCARE")
    expect(page.locator("#rows li:last-child [data-colour=B]")).to_have_count(5)
    expect(page.locator(".error, .at-fault")).to_have_count(0)
    assert_sound(page)


def test_an_add_survives_a_tap_on_a_tile_while_its_reply_is_slow(page):
    page.goto("/explorer/?row=flier-BBBYB")
    hold_next_reply(page)
    add(page, "share")
    expect(page.get_by_text("Sending SHARE")).to_be_visible()
    tiles_of(page, "FLIER").last.click()
    expect(page).to_have_url(re.compile(r"\?list=original&row=flier-BBBYY&row=share-BBBBB$"))
    expect(tiles_of(page, "FLIER").last).to_be_focused()


def test_an_add_survives_the_next_while_its_reply_is_slow(page):
    page.goto("/explorer/")
    hold_next_reply(page)
    add(page, "flier")
    add(page, "mount")
    expect_rows(page, "flier", "mount")


def test_a_slow_reply_leaves_the_word_being_typed(page):
    page.goto("/explorer/")
    held = hold_next_reply(page)
    with page.expect_request(REFRESH):
        add(page, "flier")
    page.keyboard.type("mou", delay=20)
    held[0].continue_()
    expect_rows(page, "flier")
    page.keyboard.type("nt\n")
    expect_rows(page, "flier", "mount")


def test_a_double_press_acts_once(page):
    page.goto("/explorer/")
    page.clock.install()
    page.clock.pause_at("2100-01-01")
    add(page, "flier")
    expect(tiles_of(page, "FLIER").first).to_be_focused()
    page.keyboard.press("Enter")
    expect(tiles_of(page, "FLIER").first).to_have_accessible_name("F, absent")
    page.locator("[data-add]").first.dblclick()
    expect(page.locator("#add-waiting")).to_be_empty()
    expect(page.locator("#rows li")).to_have_count(2)
    page.get_by_role("button", name="Remove row 1").dblclick()
    expect(page.locator("#rows li")).to_have_count(1)


def test_tried_words_stand_side_by_side_through_a_reload_until_removed(page):
    page.goto(MODEL_CASE)
    words = page.locator("#trial figcaption .word")
    try_words(page, "scare")
    expect(words).to_have_text(["scare", "antic"])
    try_words(page, "scent")
    expect(words).to_have_text(["scare", "scent", "antic"])
    page.reload()
    scare, scent, _ = page.locator("#trial .picture").all()
    assert scare.bounding_box()["y"] == scent.bounding_box()["y"]
    assert_sound(page)
    page.get_by_role("button", name="Remove SCARE").click()
    expect(words).to_have_text(["scent", "antic"])
    assert page.url.endswith(f"{MODEL_CASE}&try=scent")


def test_tried_words_outlast_colours_that_fit_no_answer(page):
    page.goto(f"{MODEL_CASE}&try=scare&try=scent")
    add(page, "snare")
    expect(page.locator("#trial")).to_contain_text("SCENT will be compared once")
    page.keyboard.type("gbggg")
    expect_left(page, 3)
    expect(page.locator("#trial .verdicts li")).to_have_count(2)


def test_hard_mode_refuses_an_illegal_word_and_suggests_none_already_played(page):
    page.goto(f"{MODEL_CASE}&hard_mode=true")
    try_words(page, "scent")
    expect(page.locator("#trial")).to_contain_text("SCENT is not allowed in hard mode")
    expect(page.locator("#trial")).not_to_contain_text("beats")
    expect(page.locator(".suggestions .word")).to_have_text(["scare", "snare", "spare", "stare"])


def test_on_a_phone_the_result_of_a_try_comes_into_view(phone):
    phone.goto(MODEL_CASE)
    try_words(phone, "scare")
    expect(phone.locator("#trial .explanation")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#trial .picture").first).to_be_in_viewport(ratio=1)
    expect(phone.locator("#try")).not_to_be_focused()


@pytest.mark.parametrize(
    ("word", "offline", "cause"),
    [("zzzzz", False, "not in the word list"), ("scare", True, "No connection")],
)
def test_on_a_phone_the_error_of_a_try_comes_into_view(phone, word, offline, cause):
    phone.goto(MODEL_CASE)
    phone.locator("#try").evaluate("field => field.scrollIntoView({ block: 'end' })")
    phone.context.set_offline(offline)
    try_words(phone, word)
    expect(phone.locator("#try-fault")).to_contain_text(cause)
    expect(phone.locator("#try-fault")).to_be_in_viewport(ratio=1)
    expect(phone.locator("#try")).to_have_value(word)


def test_on_a_phone_the_fields_are_too_large_to_zoom(phone):
    phone.goto("/explorer/")
    for field in ("#add", "#try"):
        assert phone.locator(field).evaluate("f => parseFloat(getComputedStyle(f).fontSize)") >= 16
