from django.urls import URLPattern, URLResolver, include, path

from games.leagues.api import history as history_api
from games.leagues.api import league as league_api
from games.leagues.pages import chat, history, league

_pages_of_one = [
    path("", league.detail, name="league"),
    path("month/", history.month, name="league-month"),
    path("members/<int:user_id>/", history.member, name="league-member"),
    path("members/<int:user_id>/puzzles/<int:number>/", history.day, name="league-day"),
    path("chat/", chat.chat, name="league-chat"),
    path("renew/", league.renew, name="league-renew"),
    path("remove/<int:user_id>/", league.remove, name="league-remove"),
    path("remove/<int:user_id>/confirm/", league.confirm_removal, name="league-confirm-removal"),
    path("leave/", league.leave, name="league-leave"),
    path("close/", league.close, name="league-close"),
]
_api_of_one = [
    path("leaderboard/", league_api.LeagueLeaderboardView.as_view()),
    path("month/", history_api.MonthView.as_view()),
    path("winners/", history_api.WinnersView.as_view()),
    path("members/<int:user_id>/", history_api.MemberView.as_view()),
    path("members/<int:user_id>/puzzles/<int:number>/", history_api.GridView.as_view()),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", league.index, name="leagues"),
    path("join/<slug:code>/", league.join, name="league-join"),
    path("<int:league_id>/", include(_pages_of_one)),
]

api_urlpatterns: list[URLPattern | URLResolver] = [
    path("", league_api.LeaguesView.as_view()),
    path("<int:league_id>/", include(_api_of_one)),
]
