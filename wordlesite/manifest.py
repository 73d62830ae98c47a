"""What a phone needs to put the game on its home screen."""

from django.conf import settings
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, JsonResponse
from django.templatetags.static import static
from django.urls import reverse
from django.views.decorators.cache import cache_control

from wordlesite.branding import appearance
from wordlesite.branding.logos import MANIFEST_SIZES


@login_not_required
@cache_control(max_age=24 * 3600)
def manifest(request: HttpRequest) -> JsonResponse:
    icons = [
        {"src": _icon_url(size, purpose), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in MANIFEST_SIZES
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": settings.SITE_NAME,
        "start_url": reverse("play"),
        "scope": reverse("play"),
        "display": "standalone",
        "background_color": "#faf8f3",
        "theme_color": "#faf8f3",
        "icons": icons,
        # Android then lists the installed app where another game shares its result.
        "share_target": {
            "action": reverse("league-share"),
            "method": "GET",
            "enctype": "application/x-www-form-urlencoded",
            "params": {"title": "title", "text": "text", "url": "url"},
        },
    }
    return JsonResponse(description, content_type="application/manifest+json")


def _icon_url(size: int, purpose: str) -> str:
    if (current := appearance.current()).has_logo:
        return current.picture_url(f"{purpose}-{size}")
    return static(f"icons/icon-{size}.png")
