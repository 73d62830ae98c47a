from django.urls import path

from games.practice import pages

urlpatterns = [
    path("", pages.home, name="practice"),
    path("start/", pages.start, name="practice-start"),
    path("<int:game_id>/", pages.board, name="practice-game"),
    path("<int:game_id>/summary/", pages.summary, name="practice-summary"),
    path("<int:game_id>/review/", pages.review_page, name="practice-review"),
    path("<int:game_id>/challenge/", pages.challenge_a_friend, name="practice-challenge"),
    path("challenges/<slug:code>/", pages.challenge_page, name="challenge"),
    path("challenges/<slug:code>/accept/", pages.accept, name="challenge-accept"),
]
