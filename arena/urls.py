from django.urls import include, path

from arena.boards import urls as boards
from arena.coach import urls as coach
from arena.contests import urls as contests
from arena.entries import urls as entries
from arena.kit import urls as kit
from arena.marking import urls as marking
from arena.submitting import urls as submitting

app_name = "arena"
urlpatterns = [
    path("", include(submitting.urlpatterns)),
    path("contests/", include(contests.urlpatterns)),
    path("contests/<int:contest_id>/", include(marking.urlpatterns)),
    path("", include(kit.urlpatterns)),
    path("", include(coach.urlpatterns)),
    path("", include(entries.urlpatterns)),
    # Last, since a board may have any name. A new page needs a place in `RESERVED_NAMES`.
    path("", include(boards.urlpatterns)),
]

API_NAMESPACE = "arena_api"
api_urlpatterns = [
    path("", include(submitting.api_urlpatterns)),
    path("contests/", include((contests.api_urlpatterns, contests.API_NAMESPACE))),
    path("contests/<int:contest_id>/", include(marking.api_urlpatterns)),
    path("", include(kit.api_urlpatterns)),
    path("", include(coach.api_urlpatterns)),
    path("", include(entries.api_urlpatterns)),
    path("", include(boards.api_urlpatterns)),
]
