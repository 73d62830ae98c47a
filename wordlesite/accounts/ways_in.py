"""How an account can sign in today: by a password, by the provider, or both."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from sitekit.refusals import Forbidden

View = Callable[..., HttpResponse]

DISCOVERY_PATH = "/.well-known/openid-configuration"


class PasswordsAreOff(Forbidden):
    signing_in_may_help = False

    def __init__(self) -> None:
        super().__init__("passwords_off", _("This site does not use passwords."))


def issuer() -> str:
    """`OIDC_URL` in one spelling, whether it names the issuer or its discovery address."""
    return settings.OIDC_URL.replace(DISCOVERY_PATH, "").rstrip("/")


def provider_name() -> str:
    """Empty without a provider."""
    if not settings.OIDC_URL:
        return ""
    is_unnamed = settings.OIDC_NAME == settings.UNNAMED_PROVIDER
    return _("single sign-on") if is_unnamed else settings.OIDC_NAME


def connections() -> QuerySet[Any]:
    """Today's provider's only. At an earlier one, an equal subject was someone else."""
    rows: QuerySet[Any] = SocialAccount.objects.filter(provider=issuer())
    return rows


def is_connected(user: User) -> bool:
    return bool(settings.OIDC_URL) and connections().filter(user=user).exists()


def can_use_password(user: User) -> bool:
    return settings.PASSWORDS and user.has_usable_password()


def has_only_the_provider(user: User) -> bool:
    return not can_use_password(user) and is_connected(user)


def needs_passwords(view: View) -> View:
    """Closes a view when `PASSWORDS` is off."""

    @wraps(view)
    def guarded(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not settings.PASSWORDS:
            raise PasswordsAreOff
        return view(request, *args, **kwargs)

    return guarded


def template_context(request: HttpRequest) -> dict[str, object]:
    return {"passwords_on": settings.PASSWORDS, "provider_name": provider_name()}
