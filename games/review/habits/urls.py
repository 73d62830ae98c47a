from django.urls import path

from games.review.habits import api, pages

urlpatterns = [
    path("", pages.habits_page, name="habits"),
    path("replay/", pages.replay, name="replay"),
    path("kept/", pages.kept_page, name="kept-games"),
    path("keep/", pages.keep, name="keep-game"),
    path("kept/<int:kept_id>/remove/", pages.remove, name="remove-kept-game"),
]

api_urlpatterns = [path("", api.HabitsView.as_view(), name="api-habits")]
