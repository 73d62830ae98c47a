from playwright.sync_api import expect

from games.models import Game
from tests.browser.board import colours, guess, key, open_game, row
from tests.games.lists import EIGHT, HEBREW, MELECH, SHALOM, VIETNAMESE, put_on

SMALL_PHONE = {"width": 320, "height": 568}
# Where each square of a share text's first row is drawn, in a chat that runs this way.
SQUARES_LEFT_EDGES = """(button, direction) => {
  const chat = Object.assign(document.createElement("pre"), { dir: direction });
  const text = chat.appendChild(new Text(button.dataset.text));
  button.after(chat);
  return [...text.data.matchAll(/[🟩🟨⬛]/gu)].slice(0, 4).map((square) => {
    const range = new Range();
    range.setStart(text, square.index);
    range.setEnd(text, square.index + square[0].length);
    return range.getBoundingClientRect().left;
  });
}"""


def left_edges(elements):
    return [each.bounding_box()["x"] for each in elements.all()]


def runs_from_the_right(edges):
    return len(edges) > 1 and edges == sorted(set(edges), reverse=True)


def test_eight_square_tiles_fit_a_small_phone(page):
    put_on(EIGHT, "notebook")
    page.set_viewport_size(SMALL_PHONE)
    open_game(page)
    guess(page, "absolute")
    assert colours(page, 1) == "BYBYBBYY"
    first, *_, last = (tile.bounding_box() for tile in row(page, 1).locator(".tile").all())
    assert 0 < first["x"] < last["x"] + last["width"] < SMALL_PHONE["width"]
    assert abs(first["width"] - first["height"]) < 1
    guess(page, "notebook")
    expect(page.locator('#summary > .tiles [data-colour="G"]')).to_have_count(8)


def test_hebrew_runs_from_the_right_and_a_final_letter_is_its_base(page):
    put_on(HEBREW, SHALOM)
    open_game(page)
    # Begun with the final form, which only a last tile shows.
    page.keyboard.type("ם" + MELECH[1:])
    expect(row(page, 1).locator(".tile")).to_have_text(list(MELECH))
    page.keyboard.press("Enter")
    expect(key(page, "מ")).to_have_attribute("data-colour", "Y")
    assert key(page, "ם").count() == 0
    for letter in SHALOM:
        key(page, letter).click()
    expect(row(page, 2).locator(".tile")).to_have_text(list("שלום"))
    assert runs_from_the_right(left_edges(row(page, 2).locator(".tile")))
    key(page, "Enter").click()
    answer = page.locator("#summary > .tiles .tile")
    expect(answer).to_have_text(list("שלום"))
    assert runs_from_the_right(left_edges(answer))
    for direction in ("ltr", "rtl", "auto"):
        assert runs_from_the_right(page.locator("#share").evaluate(SQUARES_LEFT_EDGES, direction))


def test_tiles_show_what_an_input_method_composes_and_accents_have_keys(page):
    put_on(VIETNAMESE, "tiền")
    page.set_viewport_size(SMALL_PHONE)
    open_game(page)
    devtools = page.context.new_cdp_session(page)

    def compose(text):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        devtools.send("Input.imeSetComposition", {"text": text, **caret})

    # Telex rewrites the whole syllable at each key: v, i, e, e, t, j.
    for text in ("v", "vi", "vie", "viê", "viêt", "việt"):
        compose(text)
        expect(row(page, 1).locator(".composing")).to_have_text(list(text))
    page.keyboard.insert_text("việt")
    expect(page.locator(".composing")).to_have_count(0)
    page.keyboard.press("Enter")
    expect(key(page, "ệ")).to_have_attribute("data-colour", "B")

    compose("x")
    compose("")
    expect(row(page, 2)).to_have_attribute("aria-label", "Row 2, empty")
    # A tap on a key ends the composition, and keeps its letters.
    compose("ti")
    expect(key(page, "ề")).to_be_hidden()
    for name in ("e", "ế", "ề", "n", "Enter"):
        key(page, name).click()
    expect(page.locator("#result")).to_be_visible()
    assert Game.objects.get().words == ["việt", "tiền"]
