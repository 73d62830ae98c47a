"""API tokens: making one, and knowing a request by it."""

import hashlib
import secrets
from datetime import datetime, timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from sitekit.locks import lock
from sitekit.refusals import Refusal
from sitekit.wording import fill
from wordlesite.accounts.models import ApiToken

MAX_TOKENS = 20
# So that a busy script does not add a write to each of its requests.
LAST_USE_PRECISION = timedelta(minutes=1)


@transaction.atomic
def create_token(user: User, name: str) -> str:
    """The key, which cannot be shown again."""
    lock(user)
    if user.api_tokens.count() >= MAX_TOKENS:
        message = ngettext(
            "You have {count} token. Revoke one first.",
            "You have {count} tokens. Revoke one first.",
            MAX_TOKENS,
        )
        raise Refusal("too_many_tokens", fill(message, count=MAX_TOKENS))
    key = f"wt_{secrets.token_urlsafe(32)}"
    ApiToken.objects.create(user=user, name=name, key_hash=_hash(key))
    return key


def revoke_token(token: ApiToken) -> None:
    token.delete()


def _note_use(token: ApiToken, now: datetime) -> None:
    if token.last_used_at is None or now - token.last_used_at > LAST_USE_PRECISION:
        ApiToken.objects.filter(pk=token.pk).update(last_used_at=now)


def _hash(key: str) -> str:
    # A key has 256 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(key.encode()).hexdigest()


class TokenAuthentication(BaseAuthentication):
    def authenticate(self, request: HttpRequest) -> tuple[User, ApiToken] | None:
        scheme, _space, key = request.headers.get("Authorization", "").partition(" ")
        if scheme.lower() not in ("bearer", "token"):
            return None
        tokens = ApiToken.objects.filter(key_hash=_hash(key.strip()), user__is_active=True)
        if token := tokens.select_related("user").first():
            _note_use(token, timezone.now())
            return token.user, token
        raise AuthenticationFailed(_("That token is not valid. Make one on your account page."))

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class TokenScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = TokenAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: object) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From your account page."}
