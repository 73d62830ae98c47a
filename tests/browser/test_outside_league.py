from urllib.parse import urlencode

from django.conf import settings
from playwright.sync_api import expect

from games.models import League
from tests.browser.steps import assert_sound, sign_in
from tests.games.leagues.test_outside_leagues import TODAY, imported, shared, start


def test_a_family_follows_wordle_and_ties_a_guest(page, user):
    sign_in(page, user)
    page.goto("/leagues/")
    page.get_by_label("League name").fill("Family")
    page.get_by_text("We play another site's game").click()
    page.get_by_label("The game", exact=True).fill("Wordle")
    assert_sound(page)
    page.get_by_role("button", name="Start the league").click()
    expect(page.get_by_text("nobody has pasted")).to_be_visible()
    imported(League.objects.get(), ("Mum", TODAY, 3), ("Dad", TODAY, 7))
    page.get_by_label("Your share text").fill(shared(TODAY, 4))
    page.get_by_role("button", name="Add my result").dblclick()
    expect(page.get_by_text("3 played · 4.7 average")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Guests").click()
    page.get_by_role("link", name="Mum").click()
    page.get_by_label("The same person as").select_option(label="ada")
    assert_sound(page)
    page.get_by_role("button", name="See what would change").click()
    assert_sound(page)
    page.get_by_role("button", name="Tie them").click()
    expect(page.get_by_role("button", name="Untie Mum")).to_be_visible()
    assert_sound(page)
    page.goto(f"/leagues/share/?{urlencode({'text': shared(TODAY - 1, 2)})}")
    assert_sound(page)
    page.get_by_role("button", name="Add my result").click()
    expect(page.get_by_text("Family has your 2/6")).to_be_visible()


def test_a_share_outlasts_a_session_that_ends_before_its_button(page, user):
    start(user)
    sign_in(page, user)
    page.goto(f"/leagues/share/?{urlencode({'text': shared(TODAY, 2)})}")
    page.context.clear_cookies(name=settings.SESSION_COOKIE_NAME)
    page.get_by_role("button", name="Add my result").click()
    expect(page.get_by_role("heading", name="Sign in")).to_be_visible()
    sign_in(page, user)
    page.reload()
    page.get_by_role("button", name="Add my result").click()
    expect(page.get_by_text("Family has your 2/6")).to_be_visible()
