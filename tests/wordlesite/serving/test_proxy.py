"""The site behind nginx with TLS, configured by the text of the operating guide."""

import pytest
import urllib3

from tests.stack.client import Client
from tests.stack.fixtures import embedded_only, skipping_if_not_installed
from tests.stack.nginx import Nginx


@pytest.fixture
def nginx(site):
    with skipping_if_not_installed():
        server = Nginx(site)
    site.start("web", HTTPS="on", ALLOWED_HOSTS="127.0.0.1", NEW_GAMES_PER_HOUR="3")
    with server:
        yield server


def start_a_game(nginx, source_address, claimed_address):
    token = "x" * 32
    headers = {"Cookie": f"csrftoken={token}", "X-CSRFToken": token, "Origin": nginx.url}
    options = {"ca_certs": nginx.certificate, "source_address": (source_address, 0)}
    with urllib3.PoolManager(retries=False, **options) as http:
        return http.request(
            "POST",
            f"{nginx.url}/api/v1/puzzles/1/guesses/",
            json={"word": "salet", "turn": 1},
            headers=headers | {"X-Forwarded-For": claimed_address},
        ).status


@embedded_only
def test_people_play_over_tls_with_secure_cookies_and_strict_headers(nginx):
    ada = Client(nginx.url, verify=nginx.certificate).sign_up("ada")
    assert ada.play(["salet"])["game"]["rows"]

    cookies = {cookie.name: cookie for cookie in ada.cookies}
    assert all(cookie.secure for cookie in cookies.values())
    assert all(cookie.get_nonstandard_attr("SameSite") == "Lax" for cookie in cookies.values())
    assert all(cookies[name].has_nonstandard_attr("HttpOnly") for name in ("sessionid", "visitor"))

    headers = ada.get("/").headers
    assert "max-age=31536000" in headers["Strict-Transport-Security"]
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["X-Content-Type-Options"] == "nosniff"

    elsewhere = {"Origin": "https://elsewhere.example"}
    assert ada.request("POST", "/api/v1/puzzles/1/guesses/", headers=elsewhere).status_code == 403
    assert ada.upload("salet,brond,aback\n".ljust(5 * 1024**2, "\n"), rules="classic")


@embedded_only
def test_a_visitor_cannot_forge_the_proxys_headers(site, nginx):
    plain = Client(f"http://127.0.0.1:{nginx.plain_port}")
    response = plain.get("/", headers={"X-Forwarded-Proto": "https"}, allow_redirects=False)
    assert response.headers["Location"].startswith("https://")
    assert Client(site.url).get("/health/database/", allow_redirects=False).status_code == 200

    # Enough for a refusal even if the hour turns meanwhile.
    statuses = [start_a_game(nginx, "127.0.0.1", f"127.0.1.{host}") for host in range(7)]
    assert set(statuses) == {200, 429}
    assert start_a_game(nginx, "127.0.0.2", "127.0.0.1") == 200
