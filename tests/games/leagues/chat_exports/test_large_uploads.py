"""An export past the usual size of a request, sent to a real web server."""

import socket

import pytest
import requests

from tests.games.leagues.chat_exports.chats import share, whatsapp
from tests.stack.client import Client

CHAT = whatsapp(*[("Bob", "ha" * 10_000)] * 600, ("Ann", share(1, 3)))
NEW_LEAGUE = """
from tests.games.leagues.chat_exports.factories import wordle_league
from wordlesite.accounts.tokens import create_token
owner = User.objects.get(username="owner")
print(wordle_league(owner).pk, create_token(owner, "Import"))
"""


@pytest.fixture(scope="module")
def owned(shared_site):
    owner = Client(shared_site.url).sign_up("owner")
    return owner, *shared_site.python(NEW_LEAGUE).split()


def test_the_owner_sends_it_whole_or_in_chunks_to_the_page_or_the_api(shared_site, owned):
    owner, league_id, token = owned
    page = owner.request("POST", f"/leagues/{league_id}/import/", files={"file": CHAT})
    assert "Who sent them" in page.text

    form = requests.Request("POST", shared_site.url, files={"file": CHAT}).prepare()
    headers = {"Content-Type": form.headers["Content-Type"], "Authorization": f"Bearer {token}"}
    reply = Client(shared_site.url).request(
        "POST", f"/api/v1/leagues/{league_id}/results/", data=iter([form.body]), headers=headers
    )
    assert reply.json()["repeated"] == 1


def test_a_stranger_is_refused_before_sending_any_of_it(shared_site, owned):
    with socket.create_connection(("127.0.0.1", shared_site.port), timeout=10) as connection:
        connection.sendall(
            f"POST /leagues/{owned[1]}/import/ HTTP/1.1\r\nHost: localhost\r\n"
            "Content-Type: multipart/form-data; boundary=x\r\n"
            f"Content-Length: {len(CHAT)}\r\n\r\n".encode()
        )
        assert connection.recv(100).startswith(b"HTTP/1.1 403")
