import pytest
from django.contrib.auth import get_user
from django.contrib.auth.models import User
from django.test import Client

from tests.conftest import PASSWORD
from tests.games.factories import make_puzzle, send_guess
from tests.wordlesite.accounts.provider import through_provider

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def passwords_off(settings):
    settings.PASSWORDS = False
    settings.EMAIL_URL = "smtp://localhost"


@pytest.mark.parametrize(
    "route",
    [
        *("signup", "invitation/code", "password/change", "password/set", "password/reset"),
        *("password/reset/done", "password/reset/key/1-key", "password/reset/key/done"),
    ],
)
def test_every_password_route_is_closed(client, client_of, user, route):
    for method in (client.get, client.post, client_of(user).get, client_of(user).post):
        assert "does not use passwords" in method(f"/accounts/{route}/").text


def test_the_sign_in_page_offers_only_the_provider_and_takes_no_password(client, user, provider):
    page = client.get("/accounts/login/").text
    assert "Continue with Acme ID" in page
    assert "password" not in page
    assert (
        client.post("/accounts/login/", {"login": "ada", "password": PASSWORD}).status_code == 403
    )
    assert get_user(client).is_anonymous


@pytest.mark.parametrize("is_superuser", [False, True])
def test_at_the_admin_only_a_superuser_has_a_password(client, client_of, make_user, is_superuser):
    root = make_user("root", is_staff=True, is_superuser=is_superuser)
    client.post("/admin/login/", {"username": "root", "password": PASSWORD})
    assert get_user(client).is_authenticated == is_superuser
    assert (client_of(root).get("/admin/password_change/").status_code == 200) == is_superuser


def test_staff_reach_the_admin_through_the_provider(client, provider):
    through_provider(Client(), "staff-1")
    User.objects.update(is_staff=True)
    assert 'href="/accounts/login/?next=/admin/"' in client.get("/admin/", follow=True).text
    assert client.get(through_provider(client, "staff-1", next="/admin/").url).status_code == 200


def test_someone_still_signed_in_connects_their_old_account(user, client_of, client, provider):
    own = client_of(user)
    assert "Connect it before you sign out" in own.get("/accounts/").text
    through_provider(own, "a-1", "/accounts/sso/connect/", password=PASSWORD)
    through_provider(client, "a-1")
    assert get_user(client) == user


def test_a_superuser_is_not_told_that_their_password_is_of_no_use(admin_client, provider):
    page = admin_client.get("/accounts/").text
    assert "Connect Acme ID" in page
    assert "no longer takes passwords" not in page


@pytest.mark.parametrize("path", ["/leaderboard/", "/puzzles/1/summary/"])
def test_an_anonymous_player_is_asked_to_sign_in_where_others_are_to_sign_up(
    client, provider, path
):
    make_puzzle("rebus")
    send_guess(client, "rebus", 1)
    assert "Sign in</a> to " in client.get(path).text
