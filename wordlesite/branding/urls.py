from django.urls import path

from wordlesite.branding import pages

app_name = "branding"
urlpatterns = [
    path("pages/<slug:slug>/", pages.page, name="page"),
    path("branding/accent.css", pages.accent, name="accent"),
    path("branding/<slug:slug>.png", pages.picture, name="picture"),
]
