from playwright.sync_api import expect

from games.models import Game
from tests.browser.board import key, open_game, row
from tests.browser.steps import assert_sound
from tests.games.factories import make_puzzle
from tests.games.lists import AWKWARD, DOTLESS_I, FINAL_SIGMA, MIXED_WORD, SIGMA, SPANISH, put_on

ALT, CONTROL = 1, 2


def shown(elements):
    """As drawn, after any text-transform."""
    return "".join(elements.all_inner_texts())


def test_dead_keys_and_awkward_capitals_work_on_another_list(page):
    put_on(AWKWARD, MIXED_WORD)
    page.set_viewport_size({"width": 360, "height": 640})
    open_game(page)
    devtools = page.context.new_cdp_session(page)

    def strike(name, **more):
        devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": name, **more})
        devtools.send("Input.dispatchKeyEvent", {"type": "keyUp", "key": name})

    # As on a Mac, where a dead key opens a composition.
    page.keyboard.type("se")
    strike("Dead")
    devtools.send("Input.imeSetComposition", {"text": "~", "selectionStart": 1, "selectionEnd": 1})
    strike("n")
    page.keyboard.insert_text("ñ")
    # The next key may name the bare letter, and type the composed one.
    strike("Dead")
    strike("o", text="ö")
    expect(row(page, 1)).to_have_attribute("aria-label", "Row 1, S E Ñ Ö")
    page.keyboard.press("Backspace")
    # As on Windows. The list has no such letter, so it loses its mark.
    strike("Dead")
    strike("Ó", text="Ó")
    strike("Dead")
    strike("r")
    page.keyboard.press("Enter")
    expect(row(page, 1).locator("[data-colour]")).to_have_count(5)
    assert Game.objects.get().words == ["señor"]

    strike("ß", modifiers=CONTROL)
    strike("ß", modifiers=CONTROL | ALT)
    page.keyboard.type(f"Ii{SIGMA}")
    key(page, FINAL_SIGMA).click()
    capitals = f"ẞIİ{SIGMA.upper()}{FINAL_SIGMA}"
    assert shown(row(page, 2).locator(".tile")) == capitals
    assert "".join(shown(key(page, letter)) for letter in MIXED_WORD) == capitals
    assert_sound(page)
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text(f"{capitals}: ẞ correct, I correct, İ")
    expect(key(page, DOTLESS_I)).to_have_attribute("aria-label", "I, correct")
    expect(page.locator("#result")).to_be_visible()
    assert shown(page.locator("#summary > .tiles .tile")) == capitals
    assert shown(page.locator("#answer")) == f"· {capitals}"


def test_a_page_left_open_across_a_switch_loads_the_new_list_and_says_so(page):
    make_puzzle()
    open_game(page)
    put_on(SPANISH, "señor")
    page.keyboard.type("arbol\n")
    expect(page.locator("#toast")).to_contain_text("another word list")
    expect(key(page, "ñ")).to_be_visible()
    expect(row(page, 1)).to_have_attribute("aria-label", "Row 1, empty")
    assert not Game.objects.exists()
