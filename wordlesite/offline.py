"""The page for when there is no connection, and the service worker that keeps it."""

import hashlib
import json

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from wordlesite.branding import appearance

_STYLESHEETS = ("css/tokens.css", "css/base.css", "css/controls.css")
_SCRIPTS = ("js/theme.js", "js/offline/retry.js")


@login_not_required
@require_safe
@never_cache
def offline_page(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_page())


@login_not_required
@require_safe
@never_cache
def service_worker(request: HttpRequest) -> HttpResponse:
    """It is no static file, because a worker may only answer for the paths under its own."""
    offline = {
        "page": reverse("offline"),
        "files": [*_stylesheets(), *map(static, _SCRIPTS)],
        # A browser stores the page again only if this script has changed.
        "version": hashlib.sha256(_page().encode()).hexdigest(),
    }
    worker = json.dumps(static("js/offline/worker.js"))
    script = f"const OFFLINE = {json.dumps(offline)};\nimportScripts({worker});\n"
    return HttpResponse(script, content_type="text/javascript")


def _page() -> str:
    """Drawn without the request, so that the stored copy holds nothing of one person's."""
    context = {"stylesheets": _stylesheets(), "scripts": map(static, _SCRIPTS)}
    return render_to_string("offline.html", context)


def _stylesheets() -> list[str]:
    accent = appearance.current().stylesheet_url
    return [*map(static, _STYLESHEETS), *([accent] if accent else [])]
