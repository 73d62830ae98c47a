from django.urls import path

from arena.kit import api, pages

urlpatterns = [
    path("contests/<int:contest_id>/kit/", pages.contest_kit, name="contest_kit"),
    path("<slug:rules>/kit/", pages.board_kit, name="board_kit"),
]

api_urlpatterns = [
    path("contests/<int:contest_id>/kit/", api.ContestKitView.as_view(), name="contest_kit"),
    path("arena/<str:rules>/kit/", api.BoardKitView.as_view(), name="board_kit"),
]
