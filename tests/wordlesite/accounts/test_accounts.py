import re

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import User
from django.test import Client

from games.daily.line import Line, fresh_line
from games.models import Game
from tests.conftest import PASSWORD
from tests.games.factories import finish, make_puzzle, make_puzzles, new_visitor, play, send_guess
from wordlesite.accounts.models import ApiToken
from wordlesite.accounts.tokens import create_token

pytestmark = pytest.mark.django_db


def sign_up(name, **more):
    return Client().post("/accounts/signup/", {"username": name, "password1": PASSWORD, **more})


def sign_in(name, password=PASSWORD):
    return Client().post("/accounts/login/", {"login": name, "password": password})


def with_token(key):
    return Client(enforce_csrf_checks=True, headers={"Authorization": f"Bearer {key}"})


def test_a_name_and_a_password_are_enough_and_case_does_not_make_a_new_name():
    assert sign_up("Grace").status_code == 302
    assert "already exists" in sign_up("grace").text
    assert sign_in("GRACE").status_code == 302


@pytest.mark.parametrize("name", ["x" * 25, "<b>", "House", ""])
def test_a_name_that_is_too_long_marked_up_or_reserved_is_refused(name):
    assert "username" in sign_up(name).context["form"].errors


def test_an_admin_closes_sign_ups_and_it_is_logged(admin_client):
    admin_client.post(admin_client.get("/admin/accounts/signupswitch/").url, {})
    assert "closed" in sign_up("grace").text.lower()
    assert not User.objects.filter(username="grace").exists()
    assert LogEntry.objects.get().object_repr == "Sign-ups closed"


def test_the_environment_closes_sign_ups_too(settings):
    settings.SIGNUPS_OPEN = False
    sign_up("grace")
    assert not User.objects.exists()


@pytest.mark.parametrize(("action", "attempt"), [("signup", sign_up), ("login", sign_in)])
def test_too_many_sign_ups_or_sign_ins_get_a_429(settings, action, attempt):
    settings.ACCOUNT_RATE_LIMITS = {action: "2/300s/ip"}
    *allowed, refused = (attempt(name) for name in ("al", "bo", "cy"))
    assert 429 not in {response.status_code for response in allowed}
    assert (refused.status_code, refused["Retry-After"]) == (429, "300")


@pytest.mark.parametrize(
    ("path", "field"), [("/accounts/login/", "login"), ("/admin/login/", "username")]
)
def test_guessing_a_password_is_stopped_at_either_door(client, make_user, path, field):
    make_user("root", is_staff=True)
    assert Client().post(path, {field: "root", "password": PASSWORD}).status_code == 302
    statuses = [client.post(path, {field: "root", "password": "no"}).status_code for _ in range(11)]
    assert statuses == [200] * 10 + [429]


def test_a_password_is_reset_by_mail_to_the_current_address_only(client_of, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://localhost"
    sign_up("grace", email="old@example.org")
    change = {"email": "New@example.org", "password": PASSWORD}
    client_of(User.objects.get()).post("/accounts/email/", change)
    client = Client()
    for address in ("old@example.org", "new@example.org"):
        client.post("/accounts/password/reset/", {"email": address})
    (mail,) = mailoutbox
    assert mail.to == ["new@example.org"]
    form_url = client.get(re.search(r"http://\S+/key/\S+", mail.body)[0]).url
    client.post(form_url, {"password1": "a brand new one", "password2": "a brand new one"})
    assert sign_in("grace", "a brand new one").status_code == 302


def test_without_mail_the_reset_page_says_what_to_do(client):
    assert "Ask its admin" in client.get("/accounts/password/reset/").text


def test_a_token_is_shown_once_stored_hashed_and_works_until_revoked(user, client_of):
    make_puzzle()
    browser = client_of(user)
    key = browser.post("/accounts/", {"name": "laptop"}).context["new_key"]
    assert key not in browser.get("/accounts/").text
    assert key not in str(ApiToken.objects.values().get())

    assert send_guess(with_token(key), "arise", 1).status_code == 200
    assert Game.objects.get().player.user == user

    browser.post(f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/")
    refused = send_guess(with_token(key), "route", 2)
    assert (refused.status_code, refused.json()["code"]) == (401, "authentication_failed")


def test_a_token_stops_with_its_account_and_only_its_owner_revokes_it(user, make_user, client_of):
    key = create_token(user, "laptop")
    path = f"/accounts/tokens/{ApiToken.objects.get().pk}/revoke/"
    assert client_of(make_user("eve")).post(path).status_code == 404
    assert with_token(key).get("/api/v1/leagues/").status_code == 200
    User.objects.update(is_active=False)
    assert with_token(key).get("/api/v1/leagues/").status_code == 401


def test_my_data_has_my_games_without_the_answer_of_an_unfinished_one(user, client_of):
    yesterday, today = make_puzzles(2)
    finish(yesterday, 2, new_visitor(user))
    play(today, ["arise"], new_visitor(user))
    finish(today, 3)
    data = client_of(user).get("/accounts/data/").json()
    assert [(game["score"], game["answer"]) for game in data["games"]] == [
        (2, "rebus"),
        (None, None),
    ]


def test_deleting_an_account_needs_its_password_and_leaves_the_figures(user, client_of):
    puzzle, client = make_puzzle(), client_of(user)
    finish(puzzle, 7, new_visitor(user))
    assert "not your password" in client.post("/accounts/delete/", {"password": "no"}).text
    client.post("/accounts/delete/", {"password": PASSWORD})
    assert not User.objects.exists()
    assert (fresh_line(puzzle), Game.objects.counted().count()) == (Line(1, 7), 1)
    assert client.get("/api/v1/leaderboard/").json()["results"] == []
