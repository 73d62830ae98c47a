from django.urls import URLPattern, URLResolver, include, path

from games.review import api
from games.review.habits import urls as habits
from games.review.pages import any_game, explorer, practice, review

urlpatterns: list[URLPattern | URLResolver] = [
    path("puzzles/<int:number>/review/", review.review_page, name="review"),
    path("practice/<int:game_id>/review/", practice.review_page, name="practice-review"),
    path("review/", any_game.any_game_page, name="review-any"),
    path("explorer/", explorer.explorer_page, name="explorer"),
    path("me/habits/", include(habits.urlpatterns)),
]

api_urlpatterns: list[URLPattern | URLResolver] = [
    path("puzzles/<int:number>/review/", api.ReviewView.as_view(), name="api-review"),
    path("practice/<int:game_id>/review/", api.PracticeReviewView.as_view()),
    path("review/", api.AnyReviewView.as_view(), name="api-review-any"),
    path("explorer/", api.ExplorerView.as_view(), name="api-explorer"),
    path("me/habits/", include(habits.api_urlpatterns)),
]
