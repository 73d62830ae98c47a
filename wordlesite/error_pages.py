"""Errors that Django and allauth raise themselves, in the same shape as the site's refusals."""

from django.http import HttpRequest, HttpResponse

from sitekit.middleware import refusal_response
from sitekit.refusals import Forbidden, NotFound
from wordlesite.accounts.adapter import too_many_attempts


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_response(request, Forbidden("permission_denied", "You may not do that."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = "There is nothing here. The link may be wrong, out of date or private."
    return refusal_response(request, NotFound("not_found", message))


def rate_limited(request: HttpRequest) -> HttpResponse:
    return refusal_response(request, too_many_attempts())


def csrf_failed(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = f"The form could not be verified. Go back, reload it and try again. ({reason})"
    return refusal_response(request, Forbidden("csrf_failed", message))
