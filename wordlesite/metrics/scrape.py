"""The route that Prometheus asks."""

import hmac
import os
from dataclasses import dataclass
from http import HTTPStatus
from typing import TYPE_CHECKING

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from wordlesite.metrics.traffic import traffic

if TYPE_CHECKING:
    from prometheus_client import Metric


@login_not_required
@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    if not _has_the_token(request):
        return HttpResponse(
            "Send METRICS_TOKEN in the header `Authorization: Bearer TOKEN`.\n",
            content_type="text/plain",
            status=HTTPStatus.UNAUTHORIZED,
            headers={"WWW-Authenticate": "Bearer"},
        )
    counts = traffic()
    # Imported only now: a site with no token never loads prometheus-client.
    from prometheus_client.exposition import choose_encoder

    from wordlesite.metrics.site_figures import site_figures

    reading = _Reading([*(counts.collect() if counts else ()), *site_figures(timezone.now())])
    encode, content_type = choose_encoder(request.headers.get("Accept", ""))
    return HttpResponse(encode(reading), content_type=content_type)


def _has_the_token(request: HttpRequest) -> bool:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    # WSGI gives a header's bytes as Latin-1.
    sent = token.strip(" ").encode("latin-1", "backslashreplace")
    expected = os.fsencode(settings.METRICS_TOKEN)
    return scheme.lower() == "bearer" and hmac.compare_digest(sent, expected)


@dataclass(frozen=True)
class _Reading:
    """The shape that prometheus-client's encoders take."""

    families: "list[Metric]"

    def collect(self) -> "list[Metric]":
        return self.families
