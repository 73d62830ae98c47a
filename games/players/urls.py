from django.urls import path

from games.players import pages

urlpatterns = [
    path("archive/", pages.archive, name="archive"),
    path("me/", pages.me, name="me"),
]
