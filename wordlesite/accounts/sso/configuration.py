"""What follows from the `OIDC_` settings, without asking the provider."""

import re
from functools import wraps
from typing import Any

from csp.decorators import csp_update
from django.conf import settings
from django.http import HttpRequest, HttpResponse

from wordlesite.accounts.ways_in import DISCOVERY_PATH, View, issuer

REQUIRED_SETTINGS = ("OIDC_URL", "OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET")
# The width of allauth's column, which holds the issuer.
MAX_ISSUER_CHARACTERS = 200
_WEB_ADDRESS = re.compile(r"https?://[^\s/?#]+\S*")


def missing_settings() -> list[str]:
    return [name for name in REQUIRED_SETTINGS if not getattr(settings, name)]


def is_web_address(value: object) -> bool:
    return isinstance(value, str) and bool(_WEB_ADDRESS.fullmatch(value))


def has_usable_address() -> bool:
    return is_web_address(settings.OIDC_URL) and len(issuer()) <= MAX_ISSUER_CHARACTERS


def discovery_address() -> str:
    return settings.OIDC_URL if DISCOVERY_PATH in settings.OIDC_URL else issuer() + DISCOVERY_PATH


def may_lead_to_the_provider(view: View) -> View:
    """For a page with a form that redirects to the provider.

    Browsers hold every later redirect to that page's `form-action` too. A provider may pass the
    browser on to any host, such as a company's own sign-in, so no list of hosts would do.
    """

    @wraps(view)
    def widened(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not settings.OIDC_URL:
            return view(request, *args, **kwargs)
        schemes = ["https:", "http:"] if settings.OIDC_URL.startswith("http:") else ["https:"]
        allowing: View = csp_update({"form-action": schemes})(view)  # type: ignore[assignment]
        return allowing(request, *args, **kwargs)

    return widened
