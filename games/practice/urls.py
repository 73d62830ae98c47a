from django.urls import path

from games.practice import api, pages

urlpatterns = [
    path("", pages.home, name="practice"),
    path("start/", pages.start, name="practice-start"),
    path("<int:game_id>/", pages.board, name="practice-game"),
    path("<int:game_id>/summary/", pages.summary, name="practice-summary"),
    path("<int:game_id>/challenge/", pages.challenge_a_friend, name="practice-challenge"),
    path("challenges/", pages.new_challenge, name="new-challenge"),
    path("challenges/<slug:code>/", pages.challenge_page, name="challenge"),
    path("challenges/<slug:code>/accept/", pages.accept, name="challenge-accept"),
]

api_urlpatterns = [
    path("", api.StartView.as_view()),
    path("challenges/", api.NewChallengeView.as_view()),
    path("lists/", api.ListsView.as_view()),
    path("<int:game_id>/", api.GameView.as_view(), name="api-practice"),
    path("<int:game_id>/guesses/", api.GuessesView.as_view(), name="api-practice-guesses"),
    path("<int:game_id>/hard-mode/", api.HardModeView.as_view(), name="api-practice-hard-mode"),
    path("<int:game_id>/challenge/", api.ChallengeView.as_view()),
]
