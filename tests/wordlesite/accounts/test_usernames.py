"""One rule for names: at sign-up, at sign-in, in the admin and on the command line."""

import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.core.management import CommandError, call_command
from django.test import Client

from tests.conftest import PASSWORD
from tests.races import race
from tests.wordlesite.accounts.test_accounts import sign_in, sign_up

pytestmark = pytest.mark.django_db

SPELLINGS = [("Émile", "émile"), ("ada", "ADA"), ("Straße", "STRASSE"), ("ada", "ａｄａ")]
NOT_FOR_ANYONE = ["house", "ｈouse", "Anonymous", "x" * 25, "\N{HANGUL FILLER}"]


def signed_in_as(name, password=PASSWORD):
    return get_user(sign_in(name, password).client).get_username()


def add_in_admin(admin_client, name):
    fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return admin_client.post("/admin/auth/user/add/", fields)


def rename_in_admin(admin_client, user, name):
    fields = {"username": name, "date_joined_0": "2026-01-01", "date_joined_1": "12:00"}
    return admin_client.post(f"/admin/auth/user/{user.pk}/change/", fields | {"is_active": "on"})


@pytest.mark.parametrize(("name", "other"), SPELLINGS + [pair[::-1] for pair in SPELLINGS])
def test_another_spelling_signs_in_and_cannot_sign_up(make_user, name, other):
    owner = make_user(name)
    assert signed_in_as(other) == owner.username
    assert "already exists" in sign_up(other).text


@pytest.mark.parametrize("name", ["émile", *NOT_FOR_ANYONE])
def test_no_path_gives_out_a_name_that_is_taken_or_kept(admin_client, make_user, user, name):
    make_user("Émile")
    assert "username" in sign_up(name).context["form"].errors
    for reply in (add_in_admin(admin_client, name), rename_in_admin(admin_client, user, name)):
        assert list(reply.context["adminform"].form.errors) == ["username"]
    with pytest.raises(CommandError):
        call_command("createsuperuser", "--no-input", username=name, email="a@example.com")
    assert {user.username for user in User.objects.all()} == {"admin", "ada", "Émile"}


def test_every_path_gives_out_a_free_name(admin_client, user):
    add_in_admin(admin_client, "Zoë")
    rename_in_admin(admin_client, user, "Ada")
    call_command("createsuperuser", "--no-input", username="root", email="a@example.com")
    assert {user.username for user in User.objects.all()} == {"admin", "Ada", "Zoë", "root"}


@pytest.mark.parametrize(("first", "second"), [("Émile", "émile"), ("Ada", "ada")])
def test_accounts_that_already_share_a_name_all_sign_in(admin_client, make_user, first, second):
    make_user(first)
    twin = User.objects.create_user(second, password="another good password")
    assert signed_in_as(first) == first
    assert signed_in_as(second, "another good password") == second
    assert signed_in_as(second.upper(), "another good password") == second
    assert signed_in_as(second, PASSWORD) == ""
    assert rename_in_admin(admin_client, twin, second).status_code == 302


def test_another_spelling_gets_no_further_tries_at_a_password(make_user):
    make_user("ada")
    for _ in range(10):
        sign_in("ada", "wrong")
    assert sign_in("ａda").status_code == 429


def test_a_session_begun_by_allauths_own_backend_goes_on(user):
    client = Client()
    client.force_login(user, "allauth.account.auth_backends.AuthenticationBackend")
    assert get_user(client) == user


@pytest.mark.django_db(transaction=True)
def test_of_racing_sign_ups_for_one_name_one_gets_it():
    names = ["Émile", "émile", "ÉMILE", "émile"]
    replies = race(lambda: sign_up(names.pop()), 4)
    assert [reply.status_code for reply in replies].count(302) == 1
    assert User.objects.count() == 1
