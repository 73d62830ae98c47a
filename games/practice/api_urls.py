from django.urls import path

from games.practice import api

urlpatterns = [
    path("", api.StartView.as_view()),
    path("<int:game_id>/", api.GameView.as_view(), name="api-practice"),
    path("<int:game_id>/guesses/", api.GuessesView.as_view(), name="api-practice-guesses"),
    path("<int:game_id>/hard-mode/", api.HardModeView.as_view(), name="api-practice-hard-mode"),
    path("<int:game_id>/review/", api.ReviewView.as_view()),
    path("<int:game_id>/challenge/", api.ChallengeView.as_view()),
]
