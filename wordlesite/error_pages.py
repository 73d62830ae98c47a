"""Errors that Django and allauth raise themselves, in the same shape as the site's refusals."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from arena.models.contests import BOARD_PREFIX
from sitekit.middleware import refusal_response
from sitekit.refusals import AbsentOrPrivate, Forbidden, NotFound, UnverifiedForm
from sitekit.wording import fill
from wordlesite.accounts.adapter import too_many_attempts


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Forbidden("permission_denied", _("You may not do that.")))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is nothing here. The link may be wrong, out of date or private.")
    kind = AbsentOrPrivate if _may_be_private(request) else NotFound
    return refusal_response(request, kind("not_found", message))


def _may_be_private(request: HttpRequest) -> bool:
    """Goes by the address alone, so that the page does not tell what exists."""
    if (route := request.resolver_match) is None:
        return False
    if board := route.kwargs.get("rulebook"):
        return bool(board.startswith(BOARD_PREFIX))
    if route.namespace == "arena":
        return route.url_name not in ("starter", "starter-in")
    return "league_id" in route.kwargs


def rate_limited(request: HttpRequest) -> HttpResponse:
    return refusal_response(request, too_many_attempts())


def csrf_failed(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = _(
        "The form could not be verified, so nothing was done. "
        "Open its page afresh and send it again. ({reason})"
    )
    return refusal_response(request, UnverifiedForm("csrf_failed", fill(message, reason=reason)))
