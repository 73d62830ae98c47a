"""test_every_route.py shows that each route is closed. These are the ways in."""

import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from arena.contests.roster.files import Person
from arena.contests.roster.rows import add_to_roster
from arena.models.contests import RosterRow
from games.leagues.membership import create_league
from games.practice.playing import make_challenge_on
from tests.arena.contests import factories as contests
from tests.conftest import PASSWORD
from tests.wordlesite import test_prefix
from tests.wordlesite.accounts.provider import query_of, through_provider
from wordlesite.accounts.models import SignUpSwitch
from wordlesite.accounts.sign_ups import renew_invitation
from wordlesite.accounts.tokens import create_token

pytestmark = pytest.mark.django_db

prefixed = test_prefix.prefixed

SWITCH = "/admin/accounts/signupswitch/1/change/"


@pytest.fixture(autouse=True)
def members_only(settings):
    settings.MEMBERS_ONLY = True


def invitation_link():
    renew_invitation()
    return reverse("account_invitation", args=[SignUpSwitch.objects.get().invitation])


def sign_up(client, page="/accounts/signup/"):
    return client.post(page, {"username": "grace", "password1": PASSWORD})


def test_the_api_takes_a_token_or_a_session_and_refuses_others_in_json(user, client, client_of):
    def with_key(key, path="/api/v1/schema/"):
        return client.get(path, headers={"Authorization": f"Bearer {key}"})

    key, refused = create_token(user, "script"), client.get("/api/v1/schema/")
    assert (refused.status_code, refused["WWW-Authenticate"]) == (401, "Bearer")
    assert refused.json()["code"] == "not_authenticated"
    assert with_key("wrong").json()["code"] == "authentication_failed"
    assert with_key(key, "/api/v1/arena/golf/leaderboard/").status_code == 200
    assert client_of(user).get("/api/v1/arena/golf/leaderboard/").status_code == 200
    assert with_key(key, "/leaderboard/").status_code == 302
    User.objects.update(is_active=False)
    assert with_key(key).status_code == 401


def test_a_script_gets_a_refusal_and_a_form_leads_back_to_its_page(client):
    assert client.get("/leaderboard/", headers={"Sec-Fetch-Mode": "cors"}).status_code == 403
    reply = client.post("/leagues/1/leave/", headers={"Referer": "http://testserver/leagues/1/"})
    assert query_of(reply.url) == {"next": "http://testserver/leagues/1/"}


def test_health_and_static_files_stay_open(client):
    assert client.get("/health/database/").status_code == 200
    assert client.get("/health").url == "/health/"
    assert b"body" in client.get("/static/css/base.css").getvalue()


def test_without_an_invitation_nobody_signs_up_or_learns_of_a_name(client, make_user):
    make_user("grace")
    assert "/accounts/signup/" not in client.get("/accounts/login/").text
    for code in ("", "a-guess"):
        assert client.get(f"/accounts/invitation/{code}x/").status_code == 404
        assert "Sign-up is by invitation" in sign_up(client).text
        renew_invitation()


def test_an_admin_makes_a_link_and_renewing_it_stops_the_old_one(admin_client, client):
    def renew():
        admin_client.get("/admin/accounts/signupswitch/")
        page = admin_client.post(SWITCH, {"is_open": "on", "renew": ""}, follow=True).text
        return re.search(r'id="invitation-link" href="([^"]+)', page)[1]

    old = renew()
    assert client.get(old).url == "/accounts/signup/"
    new = renew()
    assert "by invitation" in sign_up(client).text
    assert client.get(old).status_code == 404
    admin_client.post(SWITCH, {"is_open": "on"})
    sign_up(client, client.get(new).url)
    assert get_user(client).username == "grace"
    assert LogEntry.objects.filter(change_message__contains="invitation").count() == 2


def test_a_member_resets_a_forgotten_password(client, make_user, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://localhost"
    user = make_user("ada", email="ada@example.org")
    client.post("/accounts/password/reset/", {"email": user.email})
    form = client.get(re.search(r"http\S+", mailoutbox[0].body)[0]).url
    client.post(form, dict.fromkeys(("password1", "password2"), "quite another one"))
    assert User.objects.get().check_password("quite another one")


def test_closed_sign_ups_close_the_link_too(client, settings):
    settings.SIGNUPS_OPEN = False
    assert "closed" in sign_up(client, client.get(invitation_link()).url).text


@pytest.fixture
def links(make_user):
    league, contest = create_league(make_user("ada"), "Floor 3"), contests.contest()
    add_to_roster(contest.series, [Person("s1", "Grace", "grace@example.org")])
    return [
        reverse("league-join", args=[league.invite_code]),
        reverse("arena:contest_invitation", args=[contest.invite_code]),
        reverse("arena:personal_link", args=[RosterRow.objects.get().code]),
        reverse("challenge", args=[make_challenge_on("rebus", timezone.now()).code]),
    ]


def by_password(client, page, name):
    User.objects.create_user(name, password=PASSWORD)
    return client.post(page, {"login": name, "password": PASSWORD})


def by_sign_up(client, page, name):
    """The admin's link is opened on its own, as it would be from a mail."""
    form = {"username": name, "password1": PASSWORD}
    return client.post(client.get(invitation_link()).url, form)


def by_provider(client, page, name):
    (then,) = set(re.findall(r'name="next" value="([^"]+)', client.get(page).text))
    return through_provider(client, name, next=then)


@pytest.mark.parametrize("enter", [by_password, by_sign_up, by_provider])
def test_an_invitation_survives_the_way_in(links, provider, enter):
    for number, link in enumerate(links):
        client = Client()
        page = client.get(link).url
        client.get("/favicon.ico")
        assert enter(client, page, f"new{number}").url == link
        assert client.get(link).status_code == 200


def test_it_all_works_under_a_prefix(prefixed, provider, settings, client):
    provider.serve(settings, "http://testserver/wordle/accounts/sso/callback/")
    assert client.get("/wordle/me/").url == "/wordle/accounts/login/?next=/wordle/me/"
    assert client.get("/wordle/admin/auth/").url.startswith("/wordle/admin/login/")
    assert client.get("/wordle/api/v1/schema/").status_code == 401
    assert Client().get(invitation_link()).url == "/wordle/accounts/signup/"
    assert through_provider(client, "s-1", "/wordle/accounts/sso/").url == "/wordle/"
    confirmed = through_provider(client, "s-1", client.get("/wordle/accounts/data/").url)
    assert confirmed.url == "/wordle/accounts/#data"


def test_an_invitation_outlasts_a_link_that_was_opened_and_then_renewed(links, client):
    client.get(links[0])
    client.get(invitation_link())
    assert by_sign_up(client, None, "grace").url == links[0]


@pytest.mark.parametrize("enter", [by_password, by_sign_up, by_provider])
def test_an_invitation_does_not_pass_to_a_browsers_next_user(links, provider, client, enter):
    client.get(enter(client, client.get(links[2]).url, "grace").url)
    client.post("/accounts/logout/")
    assert by_sign_up(client, None, "lin").url == "/"


@pytest.mark.parametrize("path", ["/api/v1/docs/", "/api/v1/nothing/"])
def test_a_person_who_opens_the_api_reference_is_led_to_sign_in(client, path):
    reply = client.get(path, headers={"Upgrade-Insecure-Requests": "1"})
    assert reply.url == f"/accounts/login/?next={path}"


def test_signing_in_from_the_hosts_root_leads_to_the_game_under_its_prefix(prefixed, client):
    assert client.get("/").url == "/wordle/accounts/login/?next=/wordle/"


def test_renewing_the_link_changes_the_switch_only_if_it_was_clicked(admin_client):
    page = admin_client.get("/admin/accounts/signupswitch/", follow=True).text
    shown = re.search(r'name="initial-is_open" value="(\w+)"', page)[1]
    unticked = {"initial-is_open": shown, "renew": ""}
    admin_client.post(SWITCH, unticked)
    assert not SignUpSwitch.objects.get().is_open
    admin_client.post(SWITCH, unticked | {"is_open": "on"})
    assert not SignUpSwitch.objects.get().is_open
