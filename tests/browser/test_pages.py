import gzip

import pytest
from django.core.management import call_command
from playwright.sync_api import expect

from games.leagues.membership import create_league
from games.models import League
from tests.browser.board import open_game
from tests.browser.steps import assert_sound, sign_in
from tests.games.factories import make_puzzle

OPEN_TO_ALL = [
    *("/me/", "/archive/", "/leaderboard/", "/leagues/", "/practice/", "/no-such-page/"),
    *("/accounts/login/", "/accounts/signup/", "/accounts/password/reset/"),
]
SIGNED_IN = [
    *("/me/", "/archive/", "/leaderboard/?period=week&sort=field", "/leagues/", "/puzzles/9/bots/"),
    *("/accounts/", "/accounts/email/", "/accounts/delete/", "/accounts/password/change/"),
    "/accounts/logout/",
]


@pytest.fixture
def regular(page, django_user_model):
    call_command("demo", players=60, days=10, turnout=100, seed=1)
    user = django_user_model.objects.get(username="sim-001")
    sign_in(page, user)
    return user


def test_a_strangers_pages_are_sound_on_the_narrowest_phone(page):
    page.set_viewport_size({"width": 320, "height": 568})
    for path in OPEN_TO_ALL:
        page.goto(path)
        assert_sound(page)


def test_a_page_that_is_still_arriving_is_checked_once_it_is_whole(page):
    page.route("**/js/theme*.js", lambda route: (page.wait_for_timeout(500), route.continue_()))
    page.goto("/leagues/", wait_until="commit")
    assert_sound(page)


@pytest.mark.parametrize("width", [320, 1280])
def test_a_regulars_pages_are_sound(page, regular, user, width):
    page.set_viewport_size({"width": width, "height": 700})
    mine = League.objects.get().get_absolute_url()
    invite = f"/leagues/join/{create_league(user, 'W' * 40).invite_code}/"
    for path in (*SIGNED_IN, mine, invite):
        assert page.goto(path).ok, path
        assert_sound(page)


def test_my_row_is_in_view_wherever_the_leaderboard_is_scrolled(page, regular):
    page.goto("/leaderboard/?period=week")
    for position in (0, 1500):
        page.evaluate(f"scrollTo(0, {position})")
        expect(page.locator("tr.mine")).to_be_in_viewport()


def test_the_game_page_is_under_60_kb_compressed_and_calls_no_other_host(page, live_server):
    make_puzzle()
    responses = []
    page.on("response", lambda response: responses.append(response))
    open_game(page)
    page.wait_for_load_state("networkidle")
    assert all(response.url.startswith(live_server.url) and response.ok for response in responses)
    assert sum(len(gzip.compress(response.body())) for response in responses) < 60_000


def test_the_site_can_be_installed_to_a_home_screen(page):
    open_game(page)
    manifest = page.request.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    assert all(page.request.get(icon["src"]).ok for icon in manifest["icons"])
