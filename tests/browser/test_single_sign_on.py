"""A members-only site with a real provider, as a person meets it."""

import flask
import pytest
from django.contrib.auth.models import User
from playwright.sync_api import expect

from games.leagues.membership import create_league
from games.models import Game
from tests.browser.board import guess, open_game, row
from tests.browser.steps import assert_sound, sign_in
from tests.conftest import PASSWORD
from tests.games.factories import make_puzzle
from tests.wordlesite.accounts import provider as providers

running_provider = providers.running_provider
unregistered_provider = providers.provider


@pytest.fixture
def provider(unregistered_provider, settings, live_server):
    """Its sign-in is on another origin than its issuer, and passes the browser on to a third."""
    provider = unregistered_provider
    provider.serve(settings, f"{live_server.url}/accounts/sso/callback/")
    discovery = provider.discovery()
    first_stop = f"{provider.url}/onward".replace("localhost", "127.0.0.1")
    provider.replies[providers.DISCOVERY] = discovery | {"authorization_endpoint": first_stop}
    provider.replies["/onward"] = lambda: flask.redirect(
        f"{discovery['authorization_endpoint']}?{flask.request.query_string.decode()}"
    )
    provider.add("g-1", name="Grace Hopper", preferred_username="grace@example.org")
    return provider


@pytest.fixture
def page(page):
    # The provider's page names a stylesheet on another host.
    page.context.route("https://**", lambda route: route.abort())
    return page


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def continue_as(page, subject):
    page.get_by_role("button", name="Continue with Acme ID").dblclick()
    page.get_by_placeholder("sub").fill(subject)
    press(page, "Authorize")


def test_an_invited_stranger_joins_makes_a_token_and_leaves(page, provider, settings, user):
    settings.MEMBERS_ONLY, settings.PASSWORDS = True, False
    page.goto(f"/leagues/join/{create_league(user, 'Floor 3').invite_code}/")
    assert "Floor 3" not in page.content()
    assert_sound(page)
    continue_as(page, "g-1")
    expect(page.get_by_role("heading", level=1)).to_contain_text("Floor 3")

    page.goto("/accounts/")
    expect(page.get_by_role("heading", name="Grace.Hopper")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Make a token").click()
    page.wait_for_url(lambda url: "/sso/confirm/" in url)
    assert_sound(page)
    continue_as(page, "someone-else")
    expect(page.get_by_text("You signed in as someone else")).to_be_visible()
    assert_sound(page)
    page.get_by_role("link", name="Try again").click()
    continue_as(page, "g-1")
    page.get_by_label("Token name").fill("laptop")
    press(page, "Make a token")
    expect(page.get_by_label("Copy your new key now")).to_be_visible()
    page.get_by_role("link", name="Delete my account").click()
    press(page, "Delete my account")
    expect(page.get_by_text("Your account is deleted")).to_be_visible()
    assert list(User.objects.all()) == [user]


def test_a_game_begun_signed_out_comes_along(page, provider):
    make_puzzle()
    open_game(page)
    guess(page, "salet")
    page.goto("/accounts/signup/")
    assert_sound(page)
    continue_as(page, "g-1")
    expect(page.locator("#board .tile[data-colour]")).to_have_count(5)
    assert Game.objects.get().player.user.username == "Grace.Hopper"


def test_an_admin_connects_their_account_and_invites_someone(
    page, provider, settings, make_user, open_page, live_server
):
    settings.MEMBERS_ONLY = True
    sign_in(page, make_user("root", is_staff=True, is_superuser=True))
    page.goto("/accounts/")
    page.get_by_role("link", name="Connect Acme ID").click()
    page.get_by_label("Your password").fill(PASSWORD)
    assert_sound(page)
    continue_as(page, "g-1")
    expect(page.get_by_text("Your account is connected to Acme ID")).to_be_visible()
    page.goto("/admin/accounts/signupswitch/")
    press(page, "Make a link")
    assert page.locator("#invitation-link").evaluate(
        "link => link.offsetWidth <= link.parentNode.offsetWidth"
    )

    guest = open_page(live_server.url)
    guest.goto("/")
    assert_sound(guest)
    guest.goto(page.locator("#invitation-link").inner_text())
    guest.get_by_label("Username").fill("lin")
    guest.get_by_label("Password").fill(PASSWORD)
    press(guest, "Sign up")
    expect(guest).to_have_url(f"{live_server.url}/")


def test_a_session_that_ends_in_mid_game_leads_to_the_sign_in_and_back(page, settings, user):
    settings.MEMBERS_ONLY = True
    make_puzzle()
    sign_in(page, user)
    open_game(page)
    guess(page, "salet")
    page.context.clear_cookies(name="sessionid")
    page.keyboard.type("arise\n")
    page.get_by_label("Name").fill(user.username)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Sign in")
    expect(page.locator("#board .tile[data-colour]")).to_have_count(5)
    expect(row(page, 2)).to_have_text("arise", ignore_case=True)
