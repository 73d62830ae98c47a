from django.urls import path

from arena.contests.pages import entering, overview, tools

urlpatterns = [
    path("", overview.index, name="contests"),
    path("new/", tools.new, name="new_contest"),
    path("join/<str:code>/", entering.invitation, name="contest_invitation"),
    path("<int:contest_id>/", overview.detail, name="contest"),
    path("<int:contest_id>/words/<slug:part>/", overview.words, name="contest_words"),
    path("<int:contest_id>/join/", entering.join, name="join_contest"),
    path("<int:contest_id>/final/", entering.choose, name="choose_final"),
    path("<int:contest_id>/organise/", tools.organise, name="organise_contest"),
    path("<int:contest_id>/submissions/", tools.submissions, name="contest_submissions"),
    path("<int:contest_id>/results.csv", tools.results, name="contest_results"),
    path("<int:contest_id>/renew/", tools.renew, name="renew_invitation"),
    path("<int:contest_id>/close/", tools.close, name="close_contest"),
    path("<int:contest_id>/end-repeats/", tools.end_repeats, name="end_repeats"),
    path("<int:contest_id>/remove/<int:user_id>/", tools.remove, name="remove_member"),
]
