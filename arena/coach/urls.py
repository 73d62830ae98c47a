from django.urls import path

from arena.coach import api, pages

urlpatterns = [
    path("entries/<int:pk>/coach/", pages.panel, name="coach"),
    path("entries/<int:pk>/coach/ask/", pages.ask, name="ask_coach"),
]

api_urlpatterns = [
    path("submissions/<int:pk>/coaching/", api.CoachingView.as_view(), name="coaching"),
]
