from django.urls import path

from games.leaderboard import api, pages

urlpatterns = [
    path("leaderboard/", pages.site_leaderboard, name="leaderboard"),
]

api_urlpatterns = [
    path("leaderboard/", api.LeaderboardView.as_view()),
]
