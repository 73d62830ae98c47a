"""The trip to the provider and back. allauth speaks the protocol; nothing here opens an account."""

import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from allauth.socialaccount.models import SocialApp
from allauth.socialaccount.providers.openid_connect.provider import OpenIDConnectProvider
from allauth.socialaccount.providers.openid_connect.views import OpenIDConnectOAuth2Adapter
from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from sitekit.refusals import Refusal
from wordlesite.accounts.sso import configuration, failures
from wordlesite.accounts.sso.failures import explained, provider_failed
from wordlesite.accounts.ways_in import issuer

CLOCK_SKEW_SECONDS = 60
_ENDPOINTS = ("issuer", "authorization_endpoint", "token_endpoint", "jwks_uri")
_SIGN_IN_AFRESH = {"prompt": "login", "max_age": "0"}
# Google has no prompt=login. Choosing the account again is the most that it will ask.
_SIGN_IN_AFRESH_AT = {"https://accounts.google.com": {"prompt": "select_account"}}


@dataclass(frozen=True)
class Trip:
    """What the session keeps while the browser is at the provider."""

    purpose: str
    then: str
    user_id: int | None
    nonce: str
    code_verifier: str
    signed_in_since: float | None


@dataclass(frozen=True)
class Identity:
    subject: str
    claims: Mapping[str, Any]


class _Endpoints(OpenIDConnectOAuth2Adapter):  # type: ignore[misc]
    def __init__(self, provider: "Provider") -> None:
        super().__init__(provider.request, provider.app.provider_id)
        self.provider = provider

    def get_provider(self) -> "Provider":
        return self.provider

    def get_callback_url(self, request: HttpRequest, app: SocialApp) -> str:
        return request.build_absolute_uri(reverse("sso_callback"))


class Provider(OpenIDConnectProvider):  # type: ignore[misc]
    """The one provider that the settings name, for the length of a request."""

    def __init__(self, request: HttpRequest) -> None:
        app = SocialApp(
            provider=self.id,
            provider_id=issuer(),
            client_id=settings.OIDC_CLIENT_ID,
            secret=settings.OIDC_CLIENT_SECRET,
            settings={"server_url": configuration.discovery_address(), "oauth_pkce_enabled": True},
        )
        super().__init__(request, app)
        self.endpoints = _Endpoints(self)

    def get_oauth2_adapter(self, request: HttpRequest) -> _Endpoints:
        return self.endpoints

    def extract_common_fields(self, data: object) -> dict[str, str]:
        """allauth would fill in a `User` from the claims. identities.py does that instead."""
        return {}

    def extract_email_addresses(self, data: object) -> list[object]:
        return []

    def begin(self, purpose: str, then: str, *, afresh: bool) -> HttpResponse:
        """With `afresh`, a session that the browser already has at the provider is not enough."""
        self._discover()
        demands = _SIGN_IN_AFRESH_AT.get(issuer(), _SIGN_IN_AFRESH) if afresh else {}
        nonce = secrets.token_urlsafe()
        data = {
            "user_id": self.request.user.pk,
            "nonce": nonce,
            "signed_in_since": time.time() - CLOCK_SKEW_SECONDS if "max_age" in demands else None,
        }
        response: HttpResponse = self.redirect(
            self.request, purpose, then, data, auth_params={"nonce": nonce, **demands}
        )
        return response

    def end_trip(self) -> Trip:
        """The trip that this request returns from. Each can end only once."""
        try:
            state = self.unstash_redirect_state(self.request, self.request.GET.get("state", ""))
        except PermissionDenied:
            message = _("This sign-in has expired, was already used or began in another browser.")
            raise Refusal("sign_in_expired", message) from None
        verifier = state["pkce_code_verifier"]
        return Trip(state["process"], state["next"], code_verifier=verifier, **state["data"])

    def identify(self, trip: Trip) -> Identity:
        reply = self.request.GET
        if "error" in reply or "code" not in reply:
            raise failures.provider_refused(
                reply.get("error", ""), reply.get("error_description", "")
            )
        id_token, profile = self._fetch_claims(trip)
        if id_token.get("nonce") != trip.nonce or not id_token.get("sub"):
            raise provider_failed(failures.BAD_ID_TOKEN, "no subject, or not this trip's nonce")
        if profile and profile["sub"] != id_token["sub"]:
            raise provider_failed(failures.NO_PROFILE, "its subject is not the ID token's")
        _require_fresh_sign_in(trip, id_token.get("auth_time"))
        return Identity(str(id_token["sub"]), id_token | profile)

    def _discover(self) -> None:
        if missing := configuration.missing_settings():
            raise provider_failed(failures.NOT_SET_UP, missing, setting=missing[0])
        if not configuration.has_usable_address():
            raise provider_failed(failures.NO_DISCOVERY, settings.OIDC_URL)
        with explained(failures.NO_DISCOVERY):
            found = self.endpoints.openid_config
        if absent := [
            key for key in _ENDPOINTS if not configuration.is_web_address(found.get(key))
        ]:
            raise provider_failed(failures.NO_DISCOVERY, absent)
        self.app.settings["fetch_userinfo"] = "userinfo_endpoint" in found
        if "token_endpoint_auth_methods_supported" not in found:
            # The standard's default, which is not allauth's.
            self.app.settings["token_auth_method"] = "client_secret_basic"

    def _fetch_claims(self, trip: Trip) -> tuple[dict[str, Any], dict[str, Any]]:
        """Those of the ID token, and those of the profile if the provider has one."""
        self._discover()
        request, app, endpoints = self.request, self.app, self.endpoints
        with explained(failures.NO_TOKEN):
            client = endpoints.get_client(request, app)
            tokens = endpoints.get_access_token_data(request, app, client, trip.code_verifier)
            access_token = endpoints.parse_token(tokens)
        with explained(failures.NO_PROFILE):
            login = endpoints.complete_login(request, app, access_token, response=tokens)
        claims = login.account.extra_data
        return claims.get("id_token", {}), claims.get("userinfo") or {}


def _require_fresh_sign_in(trip: Trip, auth_time: object) -> None:
    """The browser could have dropped `prompt` on its way. Not every provider gives the time."""
    since = trip.signed_in_since
    if since and isinstance(auth_time, int | float) and auth_time < since:
        message = _(
            "The sign-in service did not ask you to sign in again. Sign out there and retry."
        )
        raise Refusal("stale_sign_in", message)
