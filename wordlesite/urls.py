from django.conf import settings
from django.contrib import admin
from django.urls import URLPattern, URLResolver, include, path
from drf_spectacular.views import SpectacularAPIView

from arena import urls as arena
from games import urls as games
from wordlesite import error_pages, offline, results
from wordlesite.api_reference import api_reference
from wordlesite.health import health
from wordlesite.manifest import manifest

_arena_routes: list[URLPattern | URLResolver] = [
    path("api/v1/", include((arena.api_urlpatterns, arena.API_NAMESPACE))),
    path("arena/", include(arena)),
    path("puzzles/<int:number>/bots/", results.against_bots, name="against-bots"),
]

routes: list[URLPattern | URLResolver] = [
    path("api/v1/", include(games.api_urlpatterns)),
    *(_arena_routes if settings.ARENA else []),
    path("api/v1/schema/", SpectacularAPIView.as_view(), name="api_schema"),
    path("api/v1/docs/", api_reference, name="api_reference"),
    path("", include(games)),
    path("puzzles/<int:number>/summary/", results.summary, name="summary"),
    path("accounts/", include("wordlesite.accounts.urls")),
    path("", include("wordlesite.branding.urls")),
    path("language/", include("wordlesite.languages.urls")),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", offline.service_worker, name="service-worker"),
    path("offline/", offline.offline_page, name="offline"),
    path("health/", health, name="health"),
    path("health/<part>/", health, name="health"),
    path("", include("wordlesite.metrics.urls")),
    path("admin/", admin.site.urls),
]

# The prefix is part of every route, so `reverse` gives it outside a request too.
urlpatterns = (
    [path(f"{settings.URL_PREFIX[1:]}/", include(routes))] if settings.URL_PREFIX else routes
)

handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler429 = error_pages.rate_limited
