from django.urls import include, path

from arena.contests.api import organiser, views

_of_one_contest = [
    path("", views.ContestView.as_view(), name="contest"),
    path("join/", views.JoinView.as_view(), name="join"),
    path("standings/", views.StandingsView.as_view(), name="standings"),
    path("final/", views.FinalProgramView.as_view(), name="final"),
    path("submissions/", views.SubmissionsView.as_view(), name="submissions"),
    path("words/<slug:part>/", views.WordsView.as_view(), name="words"),
    path("close/", organiser.CloseView.as_view(), name="close"),
    path("stop-repeating/", organiser.StopRepeatingView.as_view(), name="stop_repeating"),
    path("invitation/", organiser.InvitationView.as_view(), name="invitation"),
    path("members/", organiser.MembersView.as_view(), name="members"),
    path("members/<int:member_id>/", organiser.MemberView.as_view(), name="member"),
    path("results/", organiser.ResultsView.as_view(), name="results"),
]

app_name = "contests"
urlpatterns = [
    path("", views.ContestsView.as_view(), name="contests"),
    path("join/", views.JoinByInvitationView.as_view(), name="join_by_invitation"),
    path("<int:contest_id>/", include(_of_one_contest)),
]
