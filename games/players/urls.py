from django.urls import path

from games.players import pages
from games.players.brought import pages as brought

urlpatterns = [
    path("archive/", pages.archive, name="archive"),
    path("me/", pages.me, name="me"),
    path("me/record/", brought.bring, name="bring-record"),
    path("me/record/remove/", brought.remove, name="remove-record"),
]
