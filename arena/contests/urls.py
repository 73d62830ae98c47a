from django.urls import URLPattern, URLResolver, include, path

from arena.contests.api import organiser as organiser_api
from arena.contests.api import views
from arena.contests.pages import changes, member, organiser, overview
from arena.contests.roster import pages as roster

urlpatterns = [
    path("", overview.index, name="contests"),
    path("new/", organiser.new, name="new_contest"),
    path("join/<str:code>/", member.invitation, name="contest_invitation"),
    path("personal/<str:code>/", roster.personal_link, name="personal_link"),
    path("<int:contest_id>/", overview.detail, name="contest"),
    path("<int:contest_id>/words/<slug:part>/", overview.words, name="contest_words"),
    path("<int:contest_id>/join/", member.join, name="join_contest"),
    path("<int:contest_id>/final/", member.choose, name="choose_final"),
    path("<int:contest_id>/organise/", organiser.organise, name="organise_contest"),
    path("<int:contest_id>/submissions/", organiser.submissions, name="contest_submissions"),
    path("<int:contest_id>/results.csv", organiser.results, name="contest_results"),
    path("<int:contest_id>/renew/", organiser.renew, name="renew_invitation"),
    path("<int:contest_id>/close/", organiser.close, name="close_contest"),
    path("<int:contest_id>/end-repeats/", organiser.end_repeats, name="end_repeats"),
    path("<int:contest_id>/remove/<int:user_id>/", organiser.remove, name="remove_member"),
    path("<int:contest_id>/edit/", changes.edit, name="edit_contest"),
    path("<int:contest_id>/extend/<int:user_id>/", changes.extend, name="extend_deadline"),
    path("<int:contest_id>/delete/", changes.delete, name="delete_contest"),
    path("<int:contest_id>/roster/", roster.roster, name="contest_roster"),
    path("<int:contest_id>/roster/links.csv", roster.links, name="roster_links"),
    path("<int:contest_id>/roster/<int:row_id>/untie/", roster.untie, name="untie_roster_row"),
    path("<int:contest_id>/roster/<int:row_id>/remove/", roster.remove, name="remove_roster_row"),
]

_api_of_one = [
    path("", views.ContestView.as_view(), name="contest"),
    path("join/", views.JoinView.as_view(), name="join"),
    path("standings/", views.StandingsView.as_view(), name="standings"),
    path("final/", views.FinalProgramView.as_view(), name="final"),
    path("submissions/", views.SubmissionsView.as_view(), name="submissions"),
    path("words/<slug:part>/", views.WordsView.as_view(), name="words"),
    path("close/", organiser_api.CloseView.as_view(), name="close"),
    path("stop-repeating/", organiser_api.StopRepeatingView.as_view(), name="stop_repeating"),
    path("invitation/", organiser_api.InvitationView.as_view(), name="invitation"),
    path("members/", organiser_api.MembersView.as_view(), name="members"),
    path("members/<int:member_id>/", organiser_api.MemberView.as_view(), name="member"),
    path(
        "members/<int:member_id>/deadline/",
        organiser_api.MemberDeadlineView.as_view(),
        name="member_deadline",
    ),
    path("results/", organiser_api.ResultsView.as_view(), name="results"),
]

API_NAMESPACE = "contests"
api_urlpatterns: list[URLPattern | URLResolver] = [
    path("", views.ContestsView.as_view(), name="contests"),
    path("join/", views.JoinByInvitationView.as_view(), name="join_by_invitation"),
    path("<int:contest_id>/", include(_api_of_one)),
]
