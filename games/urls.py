from django.urls import include, path

from games.daily import urls as daily
from games.leaderboard import urls as leaderboard
from games.leagues import urls as leagues
from games.players import urls as players
from games.practice import urls as practice
from games.review import urls as review

urlpatterns = [
    path("", include(daily.urlpatterns)),
    path("", include(players.urlpatterns)),
    path("practice/", include(practice.urlpatterns)),
    path("", include(review.urlpatterns)),
    path("", include(leaderboard.urlpatterns)),
    path("leagues/", include(leagues.urlpatterns)),
]

api_urlpatterns = [
    path("", include(daily.api_urlpatterns)),
    path("practice/", include(practice.api_urlpatterns)),
    path("", include(review.api_urlpatterns)),
    path("", include(leaderboard.api_urlpatterns)),
    path("leagues/", include(leagues.api_urlpatterns)),
]
