import pytest
from playwright.sync_api import expect

from tests.browser.steps import assert_sound, sign_in
from tests.games.factories import make_puzzle, new_visitor, play
from tests.games.review.conftest import LAST_TURN_WIN, LOST_GAME, MODEL_GAME


@pytest.fixture
def open_review(page, user):
    def open_for(words=MODEL_GAME, answer="stare", **options):
        play(make_puzzle(answer), words, new_visitor(user), **options)
        sign_in(page, user)
        page.goto("/puzzles/1/review/")
        return page

    return open_for


def test_the_model_case_is_told_in_words_and_pictures(open_review):
    page = open_review()
    expect(page.get_by_text("You took 5: the bot's 3.5, plus 0.76 by choice")).to_be_visible()
    move = page.locator("#guess-3")
    expect(move).to_contain_text("SCARE cost 0.5 guesses")
    expect(move.locator("figcaption")).to_contain_text(["0.81 bits", "2.00 bits"])
    expect(move.locator(".left dd")).to_have_text(["scare snare spare stare", "snare spare stare"])

    mine, bots = move.get_by_role("listbox").all()
    assert mine.bounding_box()["y"] == bots.bounding_box()["y"]
    expect(bots.get_by_role("option")).to_have_count(4)
    three, one = (block.bounding_box() for block in mine.get_by_role("option").all())
    assert three["width"] / one["width"] == pytest.approx(3, rel=0.1)
    expect(mine.get_by_role("option", name="Held the answer")).to_contain_text("stare")

    own_game = page.get_by_role("region", name="The bot's own game")
    expect(own_game.get_by_role("img")).to_have_text(["raise", "chant", "stare"])


def test_a_tap_on_a_block_shows_its_colours_and_words(open_review):
    move = open_review().locator("#guess-2")
    expect(move.locator(".readout")).to_be_hidden()
    move.locator(".outcome").first.click()
    expect(move.locator(".readout .words")).to_have_text("scare snare spare stare")
    colours = move.locator(".readout .tile").evaluate_all("t => t.map(e => e.dataset.colour)")
    assert colours == list("GBGGG")
    move.get_by_role("button", name="Next group").click()
    expect(move.locator(".readout .words")).not_to_contain_text("stare")


def test_a_picture_is_one_tab_stop_and_arrows_walk_its_blocks(open_review):
    page = open_review()
    words = page.locator("#guess-3 .readout .words")
    page.get_by_role("link", name="Explore guess 2").focus()
    for key, shown in [
        ("Tab", "snare spare stare"),
        ("ArrowRight", "scare"),
        ("Tab", "stare"),
        ("ArrowLeft", "spare"),
        ("Home", "scare"),
    ]:
        page.keyboard.press(key)
        expect(words).to_have_text(shown)


def test_a_move_opens_in_the_explorer(open_review):
    page = open_review()
    page.get_by_role("link", name="Explore guess 3").click()
    expect(page.get_by_role("heading", name="4 words left")).to_be_visible()
    expect(page.locator("#trial")).to_contain_text("SCARE costs 0.5 guesses")


@pytest.mark.parametrize(
    ("width", "words", "answer", "hard_mode"),
    [(320, LOST_GAME, "wight", True), (1200, MODEL_GAME, "stare", False)],
)
def test_the_review_is_accessible(open_review, width, words, answer, hard_mode):
    page = open_review(words, answer, hard_mode=hard_mode)
    page.set_viewport_size({"width": width, "height": 700})
    page.get_by_role("option", name="words for").first.click()
    assert_sound(page)


def test_a_win_on_the_last_turn_is_not_blamed_and_the_shown_figures_add_up(open_review):
    page = open_review(LAST_TURN_WIN, "sight")
    expect(page.locator("#guess-6")).to_contain_text("SIGHT was as good as the bot's EIGHT")

    def hundredths(selector):
        texts = page.locator(selector).all_inner_texts()
        return [round(float(text.replace("\N{MINUS SIGN}", "-")) * 100) for text in texts]

    bot, choice, luck, score = hundredths(".sum span")
    moves = hundredths(".changes dd")
    assert (sum(moves[::2]), sum(moves[1::2])) == (choice, luck)
    assert bot + choice + luck == score == 600


def test_the_costliest_move_is_named_at_the_top_and_leads_to_its_card(open_review):
    page = open_review()
    named = page.get_by_text("Your costliest move was guess 3: SCARE cost 0.5 guesses.")
    expect(named).to_be_in_viewport(ratio=1)
    named.get_by_role("link").click()
    expect(page.locator("#guess-3 .explanation")).to_be_in_viewport()
