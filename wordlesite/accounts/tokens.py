"""API tokens: making one, and knowing a request by it."""

import hashlib
import secrets

from django.contrib.auth.models import User
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from sitekit.refusals import Refusal
from wordlesite.accounts.models import ApiToken

MAX_TOKENS = 20


def create_token(user: User, name: str) -> str:
    """The key, which cannot be shown again."""
    if user.api_tokens.count() >= MAX_TOKENS:
        raise Refusal("too_many_tokens", f"You have {MAX_TOKENS} tokens. Revoke one first.")
    key = f"wt_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, key_hash=_hash(key))
    return key


def _hash(key: str) -> str:
    # A key has 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(key.encode()).hexdigest()


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, ApiToken] | None:
        scheme, _, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() not in ("bearer", "token"):
            return None
        tokens = ApiToken.objects.filter(key_hash=_hash(key.strip()), user__is_active=True)
        if token := tokens.select_related("user").first():
            return token.user, token
        raise AuthenticationFailed("That token is not valid. Make one on your account page.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From your account page."}
