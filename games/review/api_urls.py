from django.urls import path

from games.review.api import AnyReviewView, ExplorerView, ReviewView

urlpatterns = [
    path("puzzles/<int:number>/review/", ReviewView.as_view(), name="api-review"),
    path("review/", AnyReviewView.as_view(), name="api-review-any"),
    path("explorer/", ExplorerView.as_view(), name="api-explorer"),
]
