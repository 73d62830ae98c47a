"""The logo, the accent's stylesheet and the admins' own pages. The sign-in page needs them all."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.cache import patch_cache_control
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from sitekit.refusals import AbsentOrPrivate
from wordlesite.branding import appearance
from wordlesite.branding.models import Page, Picture

_YEAR_SECONDS = 365 * 24 * 3600


@login_not_required
@require_safe
def page(request: HttpRequest, slug: str) -> HttpResponse:
    found = Page.objects.filter(slug=slug).first()
    if found is None or not found.is_open_to(request.user):
        raise AbsentOrPrivate("not_found", _("There is no such page, or it is only for members."))
    return render(request, "branding/page.html", {"page": found})


@login_not_required
@require_safe
def picture(request: HttpRequest, slug: str) -> HttpResponse:
    # The version is read first, so that an old picture is never kept under a new address.
    version = appearance.current().branding.logo_version
    content = bytes(get_object_or_404(Picture, name=slug).content)
    return _versioned(request, HttpResponse(content, content_type="image/png"), version)


@login_not_required
@require_safe
def accent(request: HttpRequest) -> HttpResponse:
    current = appearance.current()
    response = HttpResponse(current.stylesheet, content_type="text/css")
    return _versioned(request, response, current.stylesheet_version)


def _versioned(request: HttpRequest, response: HttpResponse, version: str) -> HttpResponse:
    """An address with another version gets today's content too, but may not keep it."""
    if request.GET.get("v") == version:
        patch_cache_control(response, public=True, max_age=_YEAR_SECONDS, immutable=True)
    else:
        patch_cache_control(response, no_cache=True)
    return response
