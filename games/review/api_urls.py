from django.urls import path

from games.review.api import ExplorerView, ReviewView

urlpatterns = [
    path("puzzles/<int:number>/review/", ReviewView.as_view(), name="api-review"),
    path("explorer/", ExplorerView.as_view(), name="api-explorer"),
]
