from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext_lazy

from sitekit.addresses import home, is_for_the_api
from sitekit.refusals import Refusal, UnverifiedForm

_TITLES = {
    HTTPStatus.BAD_REQUEST: gettext_lazy("Bad request"),
    HTTPStatus.FORBIDDEN: gettext_lazy("Forbidden"),
    HTTPStatus.NOT_FOUND: gettext_lazy("Not found"),
    HTTPStatus.CONFLICT: gettext_lazy("Conflict"),
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: gettext_lazy("Request entity too large"),
    HTTPStatus.TOO_MANY_REQUESTS: gettext_lazy("Too many requests"),
    HTTPStatus.SERVICE_UNAVAILABLE: gettext_lazy("Service unavailable"),
}


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """JSON under the API's routes, and a page elsewhere."""
    if is_for_the_api(request.path):
        body = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(body, status=refusal.status, headers=refusal.headers)
    context = {
        "refusal": refusal,
        "title": _TITLES.get(refusal.status, refusal.status.phrase),
        "after_sign_in": _page_to_return_to(request, refusal),
        "form_page": _page_of_the_form(request) if isinstance(refusal, UnverifiedForm) else "",
    }
    response = render(request, "refusal.html", context, status=refusal.status)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


def _page_to_return_to(request: HttpRequest, refusal: Refusal) -> str:
    """Where to return after signing in, or "" if that would not help. For a form, its page."""
    user = getattr(request, "user", None)
    if user is None or user.is_authenticated or not refusal.signing_in_may_help:
        return ""
    return (_page_of_the_form(request) or home()) if request.POST else request.get_full_path()


def _page_of_the_form(request: HttpRequest) -> str:
    """Empty if the browser does not say, or the form was on another site."""
    page = request.headers.get("Referer", "")
    return page if url_has_allowed_host_and_scheme(page, request.get_host()) else ""


class RefusalMiddleware(MiddlewareMixin):
    """Answers for any refusal that a view does not show in a form of its own."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refusal) else None
