from django.urls import path

from games.daily import api, pages

urlpatterns = [
    path("", pages.play, name="play"),
    path("puzzles/<int:number>/", pages.play, name="puzzle"),
]

api_urlpatterns = [
    path("puzzles/today/", api.PuzzleView.as_view(), name="api-today"),
    path("puzzles/<int:number>/", api.PuzzleView.as_view(), name="api-puzzle"),
    path("puzzles/<int:number>/guesses/", api.GuessesView.as_view(), name="api-guesses"),
    path("puzzles/<int:number>/hard-mode/", api.HardModeView.as_view(), name="api-hard-mode"),
]
