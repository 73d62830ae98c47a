from django.urls import include, path

from arena.api import boards, submissions
from arena.coach.api import CoachingView

app_name = "arena_api"
urlpatterns = [
    path("submissions/", submissions.SubmissionsView.as_view(), name="submissions"),
    path("submissions/<int:pk>/", submissions.SubmissionView.as_view(), name="submission"),
    path("submissions/<int:pk>/coaching/", CoachingView.as_view(), name="coaching"),
    path("submissions/<int:pk>/<slug:part>/", submissions.DownloadView.as_view(), name="download"),
    path("contests/", include("arena.contests.api.urls")),
    path("arena/boards/", boards.BoardsView.as_view(), name="boards"),
    path("arena/<str:rules>/leaderboard/", boards.LeaderboardView.as_view(), name="leaderboard"),
    path("arena/<str:rules>/frontier/", boards.FrontierView.as_view(), name="frontier"),
    path("arena/<str:rules>/words/<slug:part>/", boards.WordsView.as_view(), name="words"),
]
