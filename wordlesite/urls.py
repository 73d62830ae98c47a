from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

from arena import urls as arena
from games import urls as games
from wordlesite import error_pages, results
from wordlesite.api_reference import api_reference
from wordlesite.health import health
from wordlesite.manifest import manifest

urlpatterns = [
    path("api/v1/", include(games.api_urlpatterns)),
    path("api/v1/", include((arena.api_urlpatterns, arena.API_NAMESPACE))),
    path("api/v1/schema/", SpectacularAPIView.as_view(), name="api_schema"),
    path("api/v1/docs/", api_reference, name="api_reference"),
    path("arena/", include(arena)),
    path("", include(games)),
    path("puzzles/<int:number>/summary/", results.summary, name="summary"),
    path("puzzles/<int:number>/bots/", results.against_bots, name="against-bots"),
    path("accounts/", include("wordlesite.accounts.urls")),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("health/", health, name="health"),
    path("health/<part>/", health, name="health"),
    path("admin/", admin.site.urls),
]

handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler429 = error_pages.rate_limited
