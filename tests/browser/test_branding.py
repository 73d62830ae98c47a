import pytest
from playwright.sync_api import expect

from tests.browser.board import open_game
from tests.browser.steps import assert_sound, sign_in
from tests.games.factories import make_puzzle
from tests.wordlesite.branding.pictures import BLACK, oval, saved
from wordlesite.branding.changes import set_logo
from wordlesite.branding.logos import draw_logo
from wordlesite.branding.models import Branding, Page

LONG_NOTICE = "The site moves on Friday. " * 17 + "[Read more](/pages/imprint/)"


@pytest.fixture
def imprint(transactional_db):
    make_puzzle()
    return Page.objects.create(title="Imprint", slug="imprint", text="[Acme](/) Ltd, 1 High St")


def test_an_admin_puts_a_name_on_the_site(page, admin_user, imprint):
    sign_in(page, admin_user)
    page.goto("/admin/branding/branding/")
    file = {"name": "a.png", "mimeType": "image/png", "buffer": saved(oval(BLACK, (800, 200)))}
    page.get_by_label("New logo").set_input_files(file)
    page.get_by_label("Accent colour").fill("#b00020")
    page.get_by_role("textbox", name="Announcement").fill("Cake at four.")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_alt_text("On a home screen")).to_be_visible()

    page.goto("/practice/")
    expect(page.locator(".button.primary").first).to_have_css("background-color", "rgb(176, 0, 32)")
    expect(page.get_by_role("link", name="Wordlesite")).to_be_visible()
    assert_sound(page)
    open_game(page)
    assert_sound(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Imprint").click()
    expect(page.get_by_role("heading", name="Imprint")).to_be_visible()
    assert_sound(page)


def test_the_longest_announcement_leaves_the_whole_game_on_any_screen(page, imprint):
    Branding.objects.create(announcement=LONG_NOTICE)
    set_logo(draw_logo(oval(BLACK, (1600, 200))))
    open_game(page)
    for width, height in [(320, 480), (390, 660), (568, 320), (844, 340), (1280, 600)]:
        page.set_viewport_size({"width": width, "height": height})
        for part in ("#keyboard", "#board", ".announcement-line > button", "#show-help", ".logo"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.evaluate("document.documentElement.scrollHeight") == height
    expect(page.get_by_role("link", name="Imprint")).to_be_in_viewport()
    page.get_by_role("button", name="The site moves").click()
    page.get_by_role("link", name="Read more").click()
    expect(page.get_by_role("heading", name="Imprint")).to_be_visible()
