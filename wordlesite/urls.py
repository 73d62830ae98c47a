from django.contrib import admin
from django.urls import include, path

from wordlesite.health import health

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("accounts/", include("allauth.urls")),
    path("health/", health, name="health"),
    path("health/<part>/", health, name="health"),
    path("admin/", admin.site.urls),
]
