from django.urls import path

from games.api import leaderboards, play
from games.league_history import api as history

urlpatterns = [
    path("puzzles/today/", play.PuzzleView.as_view(), name="api-today"),
    path("puzzles/<int:number>/", play.PuzzleView.as_view(), name="api-puzzle"),
    path("puzzles/<int:number>/guesses/", play.GuessesView.as_view(), name="api-guesses"),
    path("puzzles/<int:number>/hard-mode/", play.HardModeView.as_view(), name="api-hard-mode"),
    path("leaderboard/", leaderboards.LeaderboardView.as_view()),
    path("leagues/<int:league_id>/month/", history.MonthView.as_view()),
    path("leagues/<int:league_id>/winners/", history.WinnersView.as_view()),
    path("leagues/<int:league_id>/members/<int:user_id>/", history.MemberView.as_view()),
    path(
        "leagues/<int:league_id>/members/<int:user_id>/puzzles/<int:number>/",
        history.GridView.as_view(),
    ),
    path("leagues/", leaderboards.LeaguesView.as_view()),
    path("leagues/<int:league_id>/leaderboard/", leaderboards.LeagueLeaderboardView.as_view()),
]
