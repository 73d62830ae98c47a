"""Counts and times each request. No label takes its value from what a visitor sent."""

import time
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from sitekit.arrivals import arrived_at
from wordlesite.metrics.traffic import traffic

METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}
STATIC, OTHER = "static", "other"


class MetricsMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        if not (settings.METRICS_TOKEN and (counts := traffic())):
            raise MiddlewareNotUsed
        self._get_response = get_response
        self._traffic = counts

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        # The wait for a thread is the first thing to grow on a busy site.
        waited = max((timezone.now() - arrived_at(request)).total_seconds(), 0)
        started = time.perf_counter()
        response = self._get_response(request)
        seconds = waited + time.perf_counter() - started
        method = request.method if request.method in METHODS else OTHER
        self._traffic.count(_route_of(request), method, response.status_code, seconds)
        return response


def _route_of(request: HttpRequest) -> str:
    if request.resolver_match:
        return f"/{request.resolver_match.route}".removeprefix(settings.URL_PREFIX)
    return STATIC if request.path.startswith(settings.STATIC_URL) else OTHER
