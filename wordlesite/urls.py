from django.contrib import admin
from django.urls import include, path

from wordlesite import error_pages, results
from wordlesite.health import health
from wordlesite.manifest import manifest

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("", include("games.urls")),
    path("puzzles/<int:number>/summary/", results.summary, name="summary"),
    path("accounts/", include("wordlesite.accounts.urls")),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("health/", health, name="health"),
    path("health/<part>/", health, name="health"),
    path("admin/", admin.site.urls),
]

handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler429 = error_pages.rate_limited
