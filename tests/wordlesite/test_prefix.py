"""The site under URL_PREFIX. tests/browser/test_prefix.py takes a whole one through nginx."""

import re
import runpy
from types import ModuleType

import pytest
from django.core.exceptions import ImproperlyConfigured

from solver.pasted_games import read_paste
from solver.wordlist import ORIGINAL
from tests.stack.site import PROJECT
from tests.wordlesite import test_every_route as walk
from wordlesite import environment, request_sizes

owner, contest = walk.owner, walk.contest

PACKAGE = PROJECT / "wordlesite"
# In an attribute, a JSON value, a whole address or a way back after signing in.
PATHS = re.compile(r"""(?:=\s*["']|: ?"|http://testserver|next=)(/[^"'\s<]*)""")


@pytest.fixture
def prefixed(settings, monkeypatch):
    """Reads the settings and the routes again, as a start with the variable would."""
    monkeypatch.setenv("URL_PREFIX", "/wordle")
    for name, value in runpy.run_path(PACKAGE / "settings.py").items():
        if name.isupper() and isinstance(value, str) and value.startswith("/wordle"):
            setattr(settings, name, value)
    routes = ModuleType("prefixed_routes")
    vars(routes).update(runpy.run_path(PACKAGE / "urls.py"))
    settings.ROOT_URLCONF = routes
    # It remembers an address, which must not pass to or from a test without the prefix.
    uncached = request_sizes._word_list_form.__wrapped__
    monkeypatch.setattr(request_sizes, "_word_list_form", uncached)


@pytest.mark.parametrize(
    ("written", "prefix"),
    [("", ""), ("/", ""), ("wordle", "/wordle"), (" /fun/Word-le/ ", "/fun/Word-le")],
)
def test_a_prefix_may_be_written_with_or_without_slashes(monkeypatch, written, prefix):
    monkeypatch.setenv("URL_PREFIX", written)
    assert environment.url_prefix() == prefix


@pytest.mark.parametrize("written", ["https://example.org/wordle", "/a b", "/a//b", "/..", "/<x>"])
def test_a_prefix_that_is_no_plain_path_is_refused(monkeypatch, written):
    monkeypatch.setenv("URL_PREFIX", written)
    with pytest.raises(ImproperlyConfigured, match="URL_PREFIX must be a path"):
        environment.url_prefix()


@pytest.mark.slow
def test_no_route_points_outside_the_prefix(owner, contest, prefixed, client):
    type(owner).objects.update(is_staff=True, is_superuser=True)
    entries = [owner.submissions.entries().get(board="golf").pk]
    found = {}
    for reader in (None, owner):
        for path in walk.every_path(owner, entries, number=[2]):
            if reader:
                walk.stay_signed_in(client, reader)
            response = client.get(path)
            text = response.getvalue().decode(errors="replace")
            links = PATHS.findall(f'{text} ="{response.get("Location")}"')
            found |= dict.fromkeys(links, path)
    assert len(found) > 200
    assert {link: at for link, at in found.items() if not link.startswith("/wordle/")} == {}


def test_the_api_refuses_in_json_and_a_page_leads_back_to_the_game(db, prefixed, client):
    assert client.get("/wordle/api/v1/nothing/").json()["code"] == "not_found"
    assert 'href="/wordle/">Back to the game' in client.get("/wordle/nothing/").text
    assert client.get("/leaderboard/").status_code == 404


def test_only_the_page_that_is_open_is_marked_in_the_menu(db, prefixed, client):
    assert client.get("/wordle/practice/").text.count("aria-current") == 1


def test_a_mailed_link_has_the_prefix(prefixed, client, make_user, settings, mailoutbox):
    settings.EMAIL_URL = "smtp://localhost"
    make_user("ada", email="ada@example.org")
    client.post("/wordle/accounts/password/reset/", {"email": "ada@example.org"})
    assert "http://testserver/wordle/accounts/password/reset/key/" in mailoutbox[0].body


def test_the_prefix_in_a_shared_link_is_not_read_as_a_guess():
    text = "Wordlesite 9 2/6\n\n⬛⬛⬛⬛⬛\n🟩🟩🟩🟩🟩\n\nhttp://intranet/games/\ncrane\nmoist"
    assert list(read_paste(text, ORIGINAL).guesses) == ["crane", "moist"]
