from django.urls import path

from games.review.any_game import any_game_page
from games.review.explorer_page import explorer_page
from games.review.review_page import review_page

urlpatterns = [
    path("puzzles/<int:number>/review/", review_page, name="review"),
    path("review/", any_game_page, name="review-any"),
    path("explorer/", explorer_page, name="explorer"),
]
