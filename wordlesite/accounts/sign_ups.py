"""Whether new accounts can be made, and by whom."""

import secrets
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from sitekit.refusals import NotFound
from wordlesite.accounts.models import SignUpSwitch

_INVITATION_IN_SESSION = "invitation"


def sign_ups_are_open() -> bool:
    """When they are not, neither an invitation nor the provider makes an account."""
    return settings.SIGNUPS_OPEN and not SignUpSwitch.objects.filter(is_open=False).exists()


def may_sign_up_with_password(request: HttpRequest) -> bool:
    if not settings.PASSWORDS or not sign_ups_are_open():
        return False
    # Compared afresh each time, so a renewal also stops those who have opened the old link.
    return not settings.MEMBERS_ONLY or _is_current(request.session.get(_INVITATION_IN_SESSION, ""))


def invitations_are_needed() -> bool:
    return settings.MEMBERS_ONLY and settings.PASSWORDS


def renew_invitation() -> None:
    SignUpSwitch.objects.update_or_create(pk=1, defaults={"invitation": secrets.token_urlsafe(16)})


def accept_invitation(request: HttpRequest, code: str) -> None:
    if not _is_current(code):
        message = _("This invitation is wrong or out of date. Ask the site's admin for a new link.")
        raise NotFound("invalid_invitation", message)
    request.session[_INVITATION_IN_SESSION] = code


def _is_current(code: str) -> bool:
    current = SignUpSwitch.objects.values_list("invitation", flat=True).first()
    return bool(current and constant_time_compare(code, current))


def template_context(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    """Passes the functions uncalled, so that only a page that offers sign-up makes the query."""
    return {
        "sign_ups_open": partial(may_sign_up_with_password, request),
        "sign_ups_by_invitation": lambda: invitations_are_needed() and sign_ups_are_open(),
    }
