"""A refusal offers a way on only where there is one."""

import pytest
from django.test import Client

from tests.games.factories import make_puzzle

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("path", "may_help"),
    [
        ("/no-such-page/", False),
        ("/puzzles/99/", False),
        ("/leagues/join/old-code/", False),
        ("/practice/challenges/old-code/", False),
        ("/explorer/?list=no-such-list", False),
        ("/arena/no-such-board/", False),
        ("/arena/starters/no-such-bot.py", False),
        ("/puzzles/1/review/", True),
        ("/practice/99/", True),
        ("/arena/entries/99/", True),
        ("/arena/contest-99/", True),
    ],
)
def test_signing_in_is_offered_only_where_it_could_help(client, user, client_of, path, may_help):
    make_puzzle()
    page = client.get(path)
    assert page.status_code in (403, 404)
    assert ("sign in</a> and try again" in page.text) == may_help
    assert "sign in</a> and try again" not in client_of(user).get(path).text


@pytest.mark.parametrize(
    ("came_from", "leads_back"),
    [
        ("http://testserver/accounts/signup/?next=/me/", True),
        ("https://elsewhere.example/", False),
        ("javascript:void(0)", False),
        ("", False),
    ],
)
def test_a_failed_csrf_check_leads_back_to_a_form_of_this_site(came_from, leads_back):
    client = Client(enforce_csrf_checks=True, headers={"Referer": came_from})
    page = client.post("/accounts/signup/", {"username": "ada"})
    assert page.status_code == 403
    assert (f'href="{came_from}">Back to the form' in page.text) == leads_back
    assert "and try again" not in page.text
