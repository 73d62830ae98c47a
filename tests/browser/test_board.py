import pytest
from playwright.sync_api import expect

from games.models import Game
from tests.browser.board import colours, guess, hard_mode_switch, key, open_game, row
from tests.browser.steps import assert_sound
from tests.games.factories import MISSES, finish, make_puzzle

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def game(page):
    """The game page, where the answer is SHAKE."""
    make_puzzle("shake")
    open_game(page)
    return page


def test_the_help_opens_on_the_first_visit_only_and_typing_closes_it(page):
    page.goto("/")
    expect(page.get_by_role("dialog")).to_contain_text("repeated letter")
    assert_sound(page)
    guess(page, "salet")
    page.reload()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_key_keeps_its_best_colour(game):
    guess(game, "shows", "asked")
    assert (colours(game, 1), colours(game, 2)) == ("GGBBB", "YYYYB")
    expect(key(game, "a")).to_have_accessible_name("A, elsewhere")
    expect(key(game, "s")).to_have_attribute("data-colour", "G")
    assert_sound(game)


def test_each_row_is_announced_and_colour_is_not_the_only_signal(game):
    guess(game, "steak")
    spoken = "STEAK: S correct, T absent, E elsewhere, A elsewhere, K elsewhere"
    expect(game.get_by_role("status")).to_contain_text(spoken)
    expect(row(game, 1)).to_have_accessible_name(f"Row 1, {spoken}")
    shape = "t => getComputedStyle(t).borderRadius + getComputedStyle(t, '::after').content"
    assert len({tile.evaluate(shape) for tile in row(game, 1).locator(".tile").all()}) == 3


@pytest.mark.parametrize(
    ("word", "message"), [("sha", "Not enough letters"), ("zzzzz", "Not in the word list")]
)
def test_a_refused_row_shakes_keeps_its_letters_and_costs_no_turn(game, word, message):
    game.keyboard.type(f"{word}\n")
    expect(game.get_by_role("alert")).to_have_text(message)
    expect(row(game, 1)).to_have_attribute("data-motion", "shake")
    expect(row(game, 1)).to_have_text(word)
    assert not Game.objects.exists()


def test_the_on_screen_keyboard_plays_and_leaves_the_physical_enter_working(game):
    for name in [*"cranx", "Backspace", "e", "Enter"]:
        key(game, name).click()
    expect(key(game, "e")).to_have_attribute("data-colour", "G")
    for letter in "shale":
        key(game, letter).click()
    game.keyboard.press("Enter")
    expect(key(game, "l")).to_have_attribute("data-colour", "B")


def test_the_keyboard_alone_reaches_the_help_and_comes_back_to_play(game):
    game.get_by_role("button", name="How to play").press("Enter")
    expect(game.get_by_role("dialog")).to_be_visible()
    game.keyboard.press("Enter")
    key(game, "q").press("Enter")
    expect(row(game, 1)).to_have_text("q")
    guess(game, "uake")


def test_shortcuts_type_nothing_and_other_layouts_type_the_printed_letter(game):
    for event in [
        {"key": "R", "code": "KeyR", "ctrlKey": True, "shiftKey": True},
        {"key": "l", "code": "KeyL", "metaKey": True},
        {"key": "z", "code": "KeyY"},  # German
        {"key": "ö", "code": "Semicolon"},
        {"key": "A", "code": "KeyQ", "shiftKey": True},  # French
        {"key": "Dead", "code": "BracketLeft"},
    ]:
        game.dispatch_event("body", "keydown", event)
    expect(row(game, 1)).to_have_text("za")


def test_a_quick_typist_loses_no_keys_while_tiles_flip(game):
    game.emulate_media(reduced_motion="no-preference")
    game.keyboard.type("crane\nslate\nshake\n")
    expect(game.get_by_role("dialog")).to_contain_text("Solved in 3")


@pytest.mark.parametrize(("motion", "animation"), [("reduce", "none"), ("no-preference", "flip")])
def test_tiles_flip_unless_motion_is_reduced(game, motion, animation):
    game.emulate_media(reduced_motion=motion)
    guess(game, "crane")
    expect(row(game, 1).locator(".tile").first).to_have_css("animation-name", animation)


def test_a_reload_keeps_the_board_and_the_half_typed_word(game):
    guess(game, "crane")
    game.keyboard.type("sl")
    game.reload()
    expect(row(game, 2)).to_have_text("sl")
    assert colours(game, 1) == "BBGBG"


def test_hard_mode_refuses_and_can_be_switched_off_but_not_on_again(game):
    hard_mode_switch(game).check()
    guess(game, "shows")
    game.keyboard.type("crane\n")
    expect(game.get_by_role("alert")).to_have_text("1st letter must be S")
    switch = hard_mode_switch(game)
    switch.uncheck()
    expect(switch).to_be_disabled()
    key(game, "Enter").click()
    expect(key(game, "c")).to_have_attribute("data-colour", "B")
    assert not Game.objects.get().hard_mode


def test_a_loss_moves_the_line_and_names_the_word(page):
    puzzle = make_puzzle("shake")
    for _ in range(4):
        finish(puzzle, 4)
    open_game(page)
    expect(page.locator("#line")).to_have_text("4 played · 4.0 average")
    guess(page, *MISSES)
    expect(page.locator("#line")).to_have_text("5 played · 4.6 average")
    expect(page.get_by_role("dialog").locator(".bars .marked")).to_contain_text("X")
    expect(page.locator("#answer")).to_contain_text("shake")
    assert_sound(page)


@pytest.mark.parametrize("size", [(320, 480), (320, 568), (568, 320), (768, 1024), (1280, 600)])
def test_the_game_never_scrolls_and_nothing_overlaps(game, size):
    game.set_viewport_size({"width": size[0], "height": size[1]})
    overflow = "(({scrollWidth: w, scrollHeight: h}) => [w, h])(document.documentElement)"
    assert game.evaluate(overflow) == list(size)
    board, keys = (game.locator(name).bounding_box() for name in ("#board", "#keyboard"))
    assert board["y"] + board["height"] <= keys["y"] or board["x"] + board["width"] <= keys["x"]
    assert board["width"] > 170


def test_theme_and_contrast_are_remembered(game):
    guess(game, "steak")
    game.get_by_role("button", name="Settings").click()
    game.get_by_role("switch", name="High contrast").check()
    assert_sound(game)
    game.get_by_label("Theme").select_option("dark")
    game.reload()
    expect(game.locator("html")).to_have_css("color-scheme", "dark")
    expect(key(game, "s")).to_have_css("background-color", "rgb(245, 121, 58)")
