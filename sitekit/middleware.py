from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from sitekit.refusals import Refusal


def refusal_response(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    """JSON under the API's routes, and a page elsewhere."""
    if request.path.startswith("/api/"):
        body = {"code": refusal.code, "message": refusal.message}
        return JsonResponse(body, status=refusal.status, headers=refusal.headers)
    response = render(request, "refusal.html", {"refusal": refusal}, status=refusal.status)
    for name, value in refusal.headers.items():
        response[name] = value
    return response


class RefusalMiddleware(MiddlewareMixin):
    """Answers for any refusal that a view does not show in a form of its own."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refusal_response(request, error) if isinstance(error, Refusal) else None
