"""A real OpenID Connect provider on loopback, whose routes a test can replace."""

import threading
import warnings
from urllib.parse import parse_qsl, urlsplit

import flask
import pytest
import requests
from werkzeug.serving import make_server

DISCOVERY = "/.well-known/openid-configuration"
TOKEN = "/oauth2/token"
PROFILE = "/userinfo"


class Provider:
    def __init__(self):
        # Authlib warns of what the package imports, past any filter.
        with warnings.catch_warnings(record=True):
            import oidc_provider_mock

        self.replies, self.forms = {}, {}
        app = oidc_provider_mock.app(require_client_registration=True, require_nonce=True)
        app.before_request(self._intercept)
        self.server = make_server("localhost", 0, app, threaded=True)
        self.url = f"http://localhost:{self.server.server_port}"
        threading.Thread(target=self.server.serve_forever, args=[0.01]).start()

    def _intercept(self):
        self.forms[flask.request.path] = flask.request.form.to_dict()
        reply = self.replies.get(flask.request.path)
        return reply() if callable(reply) else reply

    def serve(self, settings, callback):
        """Registers the site, and sets it up as its operator would."""
        registration = {"redirect_uris": [callback]}
        client = requests.post(f"{self.url}/oauth2/clients", json=registration, timeout=30).json()
        settings.OIDC_URL, settings.OIDC_NAME = self.url, "Acme ID"
        settings.OIDC_CLIENT_ID = client["client_id"]
        settings.OIDC_CLIENT_SECRET = client["client_secret"]

    def add(self, subject, **claims):
        requests.put(f"{self.url}/users/{subject}", json=claims, timeout=30).raise_for_status()

    def discovery(self):
        return requests.get(self.url + DISCOVERY, timeout=30).json()

    def stop(self):
        self.server.shutdown()
        self.server.server_close()


@pytest.fixture(scope="module")
def running_provider():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("AUTHLIB_INSECURE_TRANSPORT", "1")
        provider = Provider()
        yield provider
        provider.stop()


@pytest.fixture
def provider(running_provider, settings):
    # About the provider's own use of Authlib. pytest restores the filters after each test.
    warnings.filterwarnings("ignore", category=DeprecationWarning, module="authlib|oidc_provider")
    running_provider.replies.clear()
    settings.ALLOWED_HOSTS = ["testserver", "localhost"]
    running_provider.serve(settings, "http://testserver/accounts/sso/callback/")
    return running_provider


def query_of(url):
    return dict(parse_qsl(urlsplit(url).query))


def way_back(departure, **answer):
    """Fills in the provider's page, and gives the address to which it returns the browser."""
    reply = requests.post(departure.url, answer, allow_redirects=False, timeout=30)
    assert reply.is_redirect, reply.text[-300:]
    return reply.headers["Location"]


def through_provider(client, subject, start="/accounts/sso/", **form):
    departure = client.post(start, form)
    return (
        client.get(way_back(departure, sub=subject)) if departure.status_code == 302 else departure
    )
