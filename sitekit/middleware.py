from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from sitekit.refusals import Forbidden, NotFound, Refusal


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """JSON under the API's routes, and a page elsewhere."""
    if request.path.startswith("/api/"):
        body = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(body, status=refusal.status, headers=refusal.headers)
    context = {"refusal": refusal, "after_sign_in": _page_to_return_to(request, refusal)}
    response = render(request, "refusal.html", context, status=refusal.status)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


def _page_to_return_to(request: HttpRequest, refusal: Refusal) -> str:
    """Empty unless signing in could help. A form leads back to the page that it was on."""
    user = getattr(request, "user", None)
    if user is None or user.is_authenticated or not isinstance(refusal, Forbidden | NotFound):
        return ""
    return request.headers.get("Referer", "/") if request.POST else request.get_full_path()


class RefusalMiddleware(MiddlewareMixin):
    """Answers for any refusal that a view does not show in a form of its own."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refusal) else None
