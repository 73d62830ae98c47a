"""Says in plain words why the provider signed nobody in. The details go to the log."""

import logging
import re
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus

import requests
from allauth.socialaccount.providers.oauth2.client import OAuth2Error
from django.core.exceptions import ImproperlyConfigured
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from sitekit.refusals import Refusal, Unavailable
from sitekit.wording import fill

logger = logging.getLogger(__name__)

_ERROR_CODE = re.compile(r"[a-z_]{1,60}")
# What allauth raises when a reply is not of the expected shape.
_MALFORMED = (AttributeError, ImproperlyConfigured, LookupError, TypeError, ValueError)

SLOW = gettext_noop("The sign-in service took too long to answer. Try again in a few minutes.")
DOWN = gettext_noop("The sign-in service cannot be reached. Try again in a few minutes.")
FAILING = gettext_noop("The sign-in service is out of order. Try again in a few minutes.")
UNTRUSTED = gettext_noop(
    "The sign-in service's certificate is not trusted. Tell this site's admin."
)
NO_DISCOVERY = gettext_noop(
    "No OpenID Connect provider answers at the address that this site was given. "
    "Ask this site's admin to check OIDC_URL."
)
CLIENT_REFUSED = gettext_noop(
    "The sign-in service does not accept this site's credentials. "
    "Ask this site's admin to check OIDC_CLIENT_ID and OIDC_CLIENT_SECRET."
)
NO_TOKEN = gettext_noop(
    "The sign-in service gave no token for this sign-in. "
    "Try again, and tell this site's admin if it happens twice."
)
BAD_ID_TOKEN = gettext_noop(
    "The sign-in service's ID token is missing, out of date or not meant for this site. "
    "Ask this site's admin to check OIDC_URL, OIDC_CLIENT_ID and the server's clock."
)
NO_PROFILE = gettext_noop(
    "The sign-in service did not give a readable profile for you. "
    "Ask this site's admin to check that it allows the scopes openid, profile and email."
)
LONG_SUBJECT = gettext_noop(
    "The sign-in service's id for you is longer than this site can store. Tell this site's admin."
)
NOT_SET_UP = gettext_noop("Single sign-on is not set up. Ask this site's admin to set {setting}.")
REFUSED = gettext_noop(
    "The sign-in service answered with the error “{code}”. Tell this site's admin."
)


def provider_failed(message: str, detail: object, **parameters: str) -> Unavailable:
    """The log has the message in English, whatever its reader's language."""
    logger.warning("Single sign-on failed. %s (%r)", message.format(**parameters), detail)
    return Unavailable("provider_failed", fill(_(message), **parameters))


def provider_refused(error: str, description: str) -> Refusal:
    """For the error that the provider sends back with the browser."""
    if error == "access_denied":
        message = _(
            "The sign-in was cancelled, or the sign-in service does not let you use this site."
        )
        return Refusal("access_denied", message)
    code = error if _ERROR_CODE.fullmatch(error) else "unknown"
    return provider_failed(REFUSED, description, code=code)


@contextmanager
def explained(if_unusable: str) -> Iterator[None]:
    """Around one request to the provider. `if_unusable` is for a reply that comes but is wrong."""
    try:
        yield
    except (requests.RequestException, OAuth2Error, *_MALFORMED) as error:
        raise provider_failed(_cause(error) or if_unusable, error.__cause__ or error) from error


def _cause(error: Exception) -> str | None:
    match error:
        case requests.Timeout():
            return SLOW
        case requests.exceptions.SSLError():
            return UNTRUSTED
        case requests.ConnectionError():
            return DOWN
        case requests.HTTPError(response=requests.Response(status_code=status)) if (
            status >= HTTPStatus.INTERNAL_SERVER_ERROR
        ):
            return FAILING
        case ImproperlyConfigured() if "UID_MAX_LENGTH" in str(error):
            return LONG_SUBJECT
        case OAuth2Error() if re.search("invalid_client|unauthorized_client", str(error)):
            return CLIENT_REFUSED
        case OAuth2Error() if "access token" not in str(error):
            return BAD_ID_TOKEN
    return None
