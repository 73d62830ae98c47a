from django.urls import path

from games.review.explorer_page import explorer_page
from games.review.review_page import review_page

urlpatterns = [
    path("puzzles/<int:number>/review/", review_page, name="review"),
    path("explorer/", explorer_page, name="explorer"),
]
