"""Addresses, lockouts, tokens and the admin's log, as accounts change and go."""

import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.core.management import call_command
from django.test import Client

from games.leagues.membership import create_league
from tests.conftest import PASSWORD
from tests.games.factories import finish, make_puzzles, new_visitor
from tests.wordlesite.accounts.test_accounts import sign_in, sign_up, with_token
from wordlesite.accounts.tokens import create_token

pytestmark = pytest.mark.django_db

NEW_PASSWORD = {"password1": "a brand new one", "password2": "a brand new one"}


@pytest.fixture
def reset_mail(settings, mailoutbox):
    settings.EMAIL_URL = "smtp://localhost"

    def ask(address):
        mailoutbox.clear()
        Client().post("/accounts/password/reset/", {"email": address})
        return mailoutbox[0] if mailoutbox else None

    return ask


def follow_reset_link(mail):
    client = Client()
    form = client.get(re.search(r"http://\S+/key/\S+", mail.body)[0], follow=True)
    return client.post(form.request["PATH_INFO"], NEW_PASSWORD, follow=True)


def edit(admin_client, user, **fields):
    form = {"username": user.username, "date_joined_0": "2026-01-01", "date_joined_1": "12:00"}
    return admin_client.post(f"/admin/auth/user/{user.pk}/change/", form | fields)


def lock_out(name):
    assert [sign_in(name, "wrong").status_code for _ in range(11)][-1] == 429


def test_an_address_that_an_admin_has_changed_resets_nothing(admin_client, reset_mail):
    sign_up("grace", email="old@example.org")
    earlier = reset_mail("old@example.org")
    edit(admin_client, User.objects.get(username="grace"), email="New@example.org", is_active="on")
    follow_reset_link(earlier)
    assert sign_in("grace").status_code == 302
    assert reset_mail("old@example.org") is None
    assert reset_mail("new@example.org")
    assert "emailaddress" not in admin_client.get("/admin/").text


def test_an_address_given_with_capitals_gets_mail_and_is_taken(admin_client, user, reset_mail):
    call_command("createsuperuser", username="root", email="Root@Example.org", interactive=False)
    assert reset_mail("Root@Example.org")
    assert "email" in sign_up("grace", email="root@example.org").context["form"].errors
    assert "Another account has" in edit(admin_client, user, email="ROOT@example.org").text


def test_reset_mail_greets_with_the_sites_name(make_user, reset_mail, settings):
    settings.SITE_NAME = "Tea & Words"
    make_user("ada", email="ada@example.org")
    assert reset_mail("ada@example.org").body.startswith("Hello from Tea & Words!")


def test_another_port_in_the_host_header_is_no_way_round_a_lockout(user):
    lock_out("ada")
    elsewhere = Client(headers={"Host": "testserver:81"})
    assert elsewhere.post("/accounts/login/", {"login": "ADA", "password": "x"}).status_code == 429


def test_a_reset_lifts_the_lockout_and_tells_of_live_tokens(make_user, reset_mail):
    create_token(make_user("ada", email="ada@example.org"), "laptop")
    lock_out("ada")
    assert "An API token still works" in follow_reset_link(reset_mail("ada@example.org")).text
    assert sign_in("ada", NEW_PASSWORD["password1"]).status_code == 302


def test_a_password_set_by_an_admin_lifts_the_lockout(admin_client, user):
    lock_out("ada")
    admin_client.post(f"/admin/auth/user/{user.pk}/password/", NEW_PASSWORD)
    assert sign_in("ada", NEW_PASSWORD["password1"]).status_code == 302


def test_a_password_change_tells_of_tokens_and_each_shows_its_last_use(user, client_of):
    used, _ = (create_token(user, name) for name in ("laptop", "server"))
    with_token(used).get("/api/v1/leagues/")
    client, form = client_of(user), {"oldpassword": PASSWORD, **NEW_PASSWORD}
    assert (
        "2 API tokens still work"
        in client.post("/accounts/password/change/", form, follow=True).text
    )
    page = client.get("/accounts/")
    assert [token.last_used_at is None for token in page.context["tokens"]] == [False, True]
    assert page.text.count("No use recorded") == 1


def test_the_log_keeps_a_deleted_players_entries_without_the_name(admin_client, user, client_of):
    kept, deleted = (finish(puzzle, 3, new_visitor(user)) for puzzle in make_puzzles(2))
    admin_client.post(f"/admin/games/game/{kept.pk}/change/", {"excluded": "on"})
    admin_client.post(f"/admin/games/player/{kept.player_id}/change/", {"excluded": "on"})
    admin_client.post(f"/admin/games/game/{deleted.pk}/delete/", {"post": "yes"})
    edit(admin_client, user, is_active="on")
    client_of(user).post("/accounts/delete/", {"password": PASSWORD})
    assert [entry.object_repr for entry in LogEntry.objects.all()] == ["(of a deleted account)"] * 4


def test_the_log_outlives_the_admin_who_made_it(admin_client, make_user, client_of):
    leaving = client_of(make_user("root", is_staff=True, is_superuser=True))
    leaving.post("/admin/games/blockedword/add/", {"word": "cynic"})
    leaving.post("/accounts/delete/", {"password": PASSWORD})
    entry = LogEntry.objects.get()
    assert (entry.object_repr, str(entry.user)) == ("cynic", "(deleted admin)")
    assert not User.objects.filter(username="root").exists()
    assert "(deleted admin)" not in admin_client.get("/admin/auth/user/").text


def test_the_last_admin_can_neither_leave_nor_step_down(make_user, client_of):
    root = make_user("root", is_staff=True, is_superuser=True)
    client = client_of(root)
    chosen = {"action": "delete_selected", "_selected_action": [root.pk], "post": "yes"}
    for reply in (
        client.post("/accounts/delete/", {"password": PASSWORD}),
        client.post(f"/admin/auth/user/{root.pk}/delete/", {"post": "yes"}),
        client.post("/admin/auth/user/", chosen),
        edit(client, root, is_active="on", is_staff="on"),
    ):
        assert "leave the site with no admin" in reply.text
    assert User.objects.get().is_superuser
    assert not LogEntry.objects.exists()


@pytest.mark.parametrize("is_open", [True, False])
def test_sign_up_is_offered_only_while_it_is_open(client, user, settings, is_open):
    settings.SIGNUPS_OPEN = is_open
    invite = f"/leagues/join/{create_league(user, 'Office').invite_code}/"
    for path in ("/me/", "/leaderboard/", "/leagues/", "/accounts/login/", invite):
        assert ("/accounts/signup/" in client.get(path).text) == is_open, path
