from django.urls import path

from games.chat import pages as chat
from games.league_history import pages as history
from games.views import leaderboard, leagues, play, record

urlpatterns = [
    path("", play.play, name="play"),
    path("puzzles/<int:number>/", play.play, name="puzzle"),
    path("archive/", record.archive, name="archive"),
    path("me/", record.me, name="me"),
    path("leaderboard/", leaderboard.site_leaderboard, name="leaderboard"),
    path("leagues/", leagues.index, name="leagues"),
    path("leagues/join/<slug:code>/", leagues.join, name="league-join"),
    path("leagues/<int:league_id>/", leagues.detail, name="league"),
    path("leagues/<int:league_id>/month/", history.month, name="league-month"),
    path("leagues/<int:league_id>/members/<int:user_id>/", history.member, name="league-member"),
    path(
        "leagues/<int:league_id>/members/<int:user_id>/puzzles/<int:number>/",
        history.day,
        name="league-day",
    ),
    path("leagues/<int:league_id>/chat/", chat.chat, name="league-chat"),
    path("leagues/<int:league_id>/renew/", leagues.renew, name="league-renew"),
    path("leagues/<int:league_id>/remove/<int:user_id>/", leagues.remove, name="league-remove"),
    path(
        "leagues/<int:league_id>/remove/<int:user_id>/confirm/",
        leagues.confirm_removal,
        name="league-confirm-removal",
    ),
    path("leagues/<int:league_id>/leave/", leagues.leave, name="league-leave"),
    path("leagues/<int:league_id>/close/", leagues.close, name="league-close"),
]
