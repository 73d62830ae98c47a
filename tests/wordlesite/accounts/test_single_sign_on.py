import base64
import hashlib
import re
import threading
import time

import jwt
import pytest
import time_machine
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.contrib.admin.models import LogEntry
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client

from games.models import Game
from tests.conftest import PASSWORD
from tests.games.factories import make_puzzle, send_guess
from tests.stack.servers import free_port
from tests.wordlesite.accounts.provider import (
    DISCOVERY,
    PROFILE,
    TOKEN,
    query_of,
    through_provider,
    way_back,
)
from wordlesite.accounts.models import SignUpSwitch
from wordlesite.accounts.sso import configuration

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("provider")]

CONFIRM, CONNECT = "/accounts/sso/confirm/", "/accounts/sso/connect/"


@pytest.fixture
def grace(provider):
    """The browser of someone whose account has no password."""
    provider.add("g-1", preferred_username="grace")
    client = Client()
    through_provider(client, "g-1")
    return client


def with_id_token(provider, settings, departure, **changes):
    """Makes the provider's next ID token differ from a sound one."""
    claims = {
        "iss": provider.url,
        "aud": settings.OIDC_CLIENT_ID,
        "sub": "g-1",
        "exp": time.time() + 60,
        "nonce": query_of(departure.url)["nonce"],
    }
    token = jwt.encode(claims | changes, "k" * 32)
    provider.replies |= {TOKEN: {"access_token": "a", "id_token": token}, PROFILE: {"sub": "g-1"}}
    return way_back(departure, sub="g-1")


def test_a_first_sign_in_makes_the_account_and_adopts_todays_game_as_ranked(client, provider):
    provider.add("s-1", name="Ada Lovelace", email="Ada@example.org", email_verified=True)
    make_puzzle()
    send_guess(client, "salet", 1)
    assert through_provider(client, "s-1", next="/leagues/").url == "/leagues/"
    user = get_user(client)
    assert (user.username, user.email) == ("Ada.Lovelace", "ada@example.org")
    assert not user.has_usable_password()
    assert (Game.objects.get().player.user, Game.objects.get().ranked) == (user, True)


def test_the_subject_opens_the_account_whatever_else_has_changed(grace, client, provider, settings):
    provider.add("g-1", preferred_username="hopper", email="new@example.org")
    settings.OIDC_URL += DISCOVERY
    through_provider(client, "g-1")
    assert get_user(client) == User.objects.get() == get_user(grace)


def test_the_code_is_bound_to_the_trip_by_pkce(client, provider):
    departure = client.post("/accounts/sso/")
    client.get(way_back(departure, sub="s-1"))
    digest = hashlib.sha256(provider.forms[TOKEN]["code_verifier"].encode()).digest()
    sent = query_of(departure.url)
    assert sent["code_challenge"] == base64.urlsafe_b64encode(digest).decode().rstrip("=")
    assert (sent["code_challenge_method"], "prompt" in sent) == ("S256", False)


def test_the_way_back_works_once_and_only_in_the_browser_that_left(client):
    address = way_back(client.post("/accounts/sso/"), sub="nameless")
    assert "began in another browser" in Client().get(address).text
    assert client.get(address).status_code == 302
    assert "Go on as player" in client.get(address).text


def test_a_sign_in_does_not_lead_to_another_site(client):
    assert through_provider(client, "s-1", next="https://elsewhere.example/").url == "/"


def test_an_equal_address_neither_opens_an_account_nor_blocks_a_new_one(
    client, provider, make_user
):
    owner = make_user("ada", email="ada@example.org")
    provider.add("s-2", preferred_username="ADA", email="ADA@example.org", email_verified=True)
    through_provider(client, "s-2")
    assert (get_user(client).username, get_user(client).email) == ("ADA2", "")
    assert not owner.socialaccount_set.exists()


def test_an_unverified_address_and_the_rest_of_the_profile_are_not_kept(client, provider):
    provider.add("s-3", name="Ada", family_name="Byron", email="ada@example.org")
    through_provider(client, "s-3")
    assert User.objects.values_list("email", "first_name", "last_name").get() == ("", "", "")
    assert SocialAccount.objects.get().extra_data == {}
    assert not SocialToken.objects.exists()
    assert "eyJ" not in str(dict(client.session))


def test_an_equal_subject_at_another_issuer_is_someone_else(grace, client, provider, settings):
    provider.replies[f"/other{DISCOVERY}"] = provider.discovery()
    settings.OIDC_URL += "/other"
    through_provider(client, "g-1")
    assert get_user(client).username == "grace2"


def test_a_deactivated_user_stays_out(grace, client):
    User.objects.update(is_active=False)
    assert through_provider(client, "g-1").url == "/accounts/inactive/"
    assert get_user(client).is_anonymous
    assert get_user(grace).is_anonymous
    assert User.objects.count() == 1


@pytest.mark.parametrize("by_admin", [False, True])
def test_closed_sign_ups_let_in_only_those_with_an_account(grace, client, settings, by_admin):
    settings.SIGNUPS_OPEN = by_admin
    SignUpSwitch.objects.update(is_open=not by_admin)
    assert "sign-ups are closed" in through_provider(client, "someone-new").text
    through_provider(client, "g-1")
    assert get_user(client) == User.objects.get()


def test_an_owner_connects_and_disconnects_with_their_password(user, client_of, client):
    own = client_of(user)
    assert "not your password" in own.post(CONNECT, {"password": "wrong"}).text
    through_provider(own, "a-1", CONNECT, password=PASSWORD)
    through_provider(client, "a-1")
    assert get_user(client) == user
    assert "not your password" in own.post("/accounts/sso/disconnect/", {"password": "x"}).text
    own.post("/accounts/sso/disconnect/", {"password": PASSWORD})
    assert not SocialAccount.objects.exists()


def test_a_sign_in_that_opens_another_account_cannot_be_connected(grace, user, client_of):
    reply = through_provider(client_of(user), "g-1", CONNECT, password=PASSWORD)
    assert reply.status_code == 409
    assert SocialAccount.objects.get().user.username == "grace"


@pytest.mark.parametrize("had_a_password", [False, True])
def test_the_only_way_in_cannot_be_disconnected(grace, settings, client_of, had_a_password):
    user = get_user(grace)
    if had_a_password:
        settings.PASSWORDS = False
        user.set_password(PASSWORD)
        user.save()
    reply = client_of(user).post("/accounts/sso/disconnect/", {"password": PASSWORD})
    assert (reply.status_code, SocialAccount.objects.count()) == (409, 1)


def try_everything(client):
    """Which of the guarded acts took effect."""
    user = get_user(client)
    client.post("/accounts/email/", {"email": "new@example.org"})
    client.post("/accounts/", {"name": "laptop"})
    user.refresh_from_db()
    done = [bool(user.email), user.api_tokens.exists()]
    done.append(client.get("/accounts/data/").status_code == 200)
    done.append(client.get("/accounts/password/set/").status_code == 200)
    client.post("/accounts/delete/")
    return [*done, not User.objects.filter(pk=user.pk).exists()]


def test_without_a_password_the_guarded_acts_need_a_new_sign_in(grace):
    assert not any(try_everything(grace))
    asked = grace.get("/accounts/delete/").url
    departure = grace.post(asked)
    assert query_of(departure.url).items() >= {"prompt": "login", "max_age": "0"}.items()
    assert grace.get(way_back(departure, sub="g-1")).url == "/accounts/delete/"
    assert all(try_everything(grace))
    assert not SocialAccount.objects.exists()


def test_a_new_sign_in_counts_for_ten_minutes(grace):
    through_provider(grace, "g-1", CONFIRM)
    with time_machine.travel(time.time() + 601):
        assert not any(try_everything(grace))


def test_signing_in_again_as_someone_else_confirms_nothing(grace):
    assert "someone else" in through_provider(grace, "g-2", CONFIRM).text
    assert not any(try_everything(grace))
    assert User.objects.get() == get_user(grace)


@pytest.mark.parametrize(("age", "counts"), [(3600, False), (1, True)])
def test_an_old_session_at_the_provider_is_no_new_sign_in(grace, provider, settings, age, counts):
    grace.get(with_id_token(provider, settings, grace.post(CONFIRM), auth_time=time.time() - age))
    assert set(try_everything(grace)) == {counts}


def test_google_is_asked_only_what_it_supports(grace, provider, settings, monkeypatch):
    monkeypatch.setattr(configuration, "discovery_address", lambda: provider.url + DISCOVERY)
    settings.OIDC_URL = "https://accounts.google.com"
    SocialAccount.objects.update(provider=settings.OIDC_URL)
    sent = query_of(grace.post(CONFIRM).url)
    assert (sent["prompt"], "max_age" in sent) == ("select_account", False)


def test_connecting_does_nothing_for_someone_who_has_signed_out(user, client_of):
    client = client_of(user)
    address = way_back(client.post(CONNECT, {"password": PASSWORD}), sub="a-1")
    User.objects.update(is_active=False)
    assert client.get(address).status_code == 403
    assert not SocialAccount.objects.exists()


def test_the_download_names_the_provider_and_the_subject(grace, provider):
    through_provider(grace, "g-1", CONFIRM)
    (connection,) = grace.get("/accounts/data/").json()["single_sign_on"]
    assert (connection["provider"], connection["subject"]) == (provider.url, "g-1")


def test_an_admin_sees_and_removes_a_connection(grace, admin_client):
    page, row = f"/admin/auth/user/{get_user(grace).pk}/change/", SocialAccount.objects.get()
    assert "g-1" in admin_client.get(page).text
    inline = {"TOTAL_FORMS": 1, "INITIAL_FORMS": 1, "0-id": row.pk, "0-DELETE": "on"}
    form = {"username": "grace", "date_joined_0": "2026-01-01", "date_joined_1": "12:00"}
    admin_client.post(page, form | {f"socialaccount_set-{k}": v for k, v in inline.items()})
    assert not SocialAccount.objects.exists()
    assert "grace" not in LogEntry.objects.get().change_message


def assert_failed(reply, cause, status=503):
    assert (reply.status_code, User.objects.count()) == (status, 0)
    assert cause in reply.text
    assert re.search(r'href="/accounts/login/\?next=[^"]+">Try again', reply.text)


@pytest.mark.parametrize(
    ("route", "reply", "cause"),
    [
        (DISCOVERY, ("", 404), "check OIDC_URL"),
        (DISCOVERY, "<html>", "check OIDC_URL"),
        (DISCOVERY, [], "check OIDC_URL"),
        (DISCOVERY, {"issuer": "http://localhost"}, "check OIDC_URL"),
        (DISCOVERY, ("", 502), "out of order"),
        (TOKEN, ("", 500), "gave no token"),
        (TOKEN, ({"error": "invalid_grant"}, 400), "gave no token"),
        (TOKEN, "<html>", "gave no token"),
        (PROFILE, ("", 401), "readable profile"),
        (PROFILE, "<html>", "readable profile"),
        (PROFILE, ["sub"], "readable profile"),
        (PROFILE, {"sub": "someone-else"}, "readable profile"),
        (PROFILE, ("", 503), "out of order"),
    ],
)
def test_a_wrong_reply_gives_a_page_with_the_cause(client, provider, route, reply, cause):
    provider.replies[route] = reply
    assert_failed(through_provider(client, "s-1"), cause)


@pytest.mark.parametrize("route", [DISCOVERY, TOKEN, PROFILE])
def test_a_slow_provider_gives_a_page_that_says_so(client, provider, settings, route):
    address, given_up = way_back(client.post("/accounts/sso/"), sub="s-1"), threading.Event()
    settings.SOCIALACCOUNT_REQUESTS_TIMEOUT = 0.3
    provider.replies[route] = lambda: str(given_up.wait(30))
    reply = client.get(address)
    given_up.set()
    assert_failed(reply, "took too long")


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("OIDC_URL", "http://localhost:{closed}", "cannot be reached"),
        ("OIDC_URL", "localhost", "check OIDC_URL"),
        ("OIDC_CLIENT_ID", "", "set OIDC_CLIENT_ID"),
        ("OIDC_CLIENT_SECRET", "wrong", "check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET"),
    ],
)
def test_a_wrong_setting_gives_a_page_that_names_it(client, settings, name, value, cause):
    setattr(settings, name, value.format(closed=free_port()))
    assert_failed(through_provider(client, "s-1"), cause)


@pytest.mark.parametrize(
    "change", [{"iss": "https://other.example"}, {"aud": "other"}, {"exp": 1}, {"nonce": "other"}]
)
def test_an_id_token_that_is_not_for_this_trip_is_refused(client, provider, settings, change):
    address = with_id_token(provider, settings, client.post("/accounts/sso/"), **change)
    assert_failed(client.get(address), "ID token")


def test_a_provider_needs_no_profile_route(client, provider):
    provider.add("s-4", preferred_username="lin")
    provider.replies[DISCOVERY] = {k: v for k, v in provider.discovery().items() if "info" not in k}
    through_provider(client, "s-4")
    assert get_user(client).username == "lin"


def test_a_refusal_at_the_provider_is_explained(client):
    state = query_of(client.post("/accounts/sso/").url)["state"]
    for error, cause, status in [("access_denied", "cancelled", 400), ("bad_x", "“bad_x”", 503)]:
        reply = client.get("/accounts/sso/callback/", {"state": state, "error": error})
        assert_failed(reply, cause, status)
        state = query_of(client.post("/accounts/sso/").url)["state"]


def test_only_the_pages_that_lead_to_the_provider_widen_the_policy(client, settings):
    def form_action(path):
        policy = client.get(path)["Content-Security-Policy"]
        return set(re.search("form-action ([^;]+)", policy)[1].split())

    settings.OIDC_URL = "https://id.example.org"
    assert form_action("/accounts/login/") == {"'self'", "https:"}
    assert form_action("/leagues/") == {"'self'"}
    settings.OIDC_URL = ""
    assert form_action("/accounts/login/") == {"'self'"}
    assert client.post("/accounts/sso/").status_code == 404


def test_the_button_needs_its_csrf_token_unless_another_tab_has_signed_in(user):
    browser, stale = Client(enforce_csrf_checks=True), {"next": "/leagues/"}
    assert browser.post("/accounts/sso/", stale).status_code == 403
    browser.force_login(user)
    assert browser.post("/accounts/sso/", stale).url == "/leagues/"


def test_the_address_of_a_failed_start_opens_the_sign_in_page(client):
    assert client.get("/accounts/sso/").url == "/accounts/login/"


def test_sign_on_has_a_limit_of_its_own_for_an_address(client, settings):
    settings.ACCOUNT_RATE_LIMITS = {"login": "1/m/ip", "single_sign_on": "2/m/ip"}
    assert [client.post("/accounts/sso/").status_code for _ in range(3)] == [302, 302, 429]


def test_a_second_tab_is_not_asked_to_sign_in_again(grace):
    asked = grace.get("/accounts/email/").url
    through_provider(grace, "g-1", CONFIRM)
    assert grace.get(asked).url == grace.post(asked).url == "/accounts/email/"


def test_a_subject_that_is_too_long_is_named_as_the_cause(client):
    assert "longer than this site can store" in through_provider(client, "s" * 192).text
    assert through_provider(client, "s" * 191).url == "/"
