from django.urls import path

from arena.submitting import api, pages

urlpatterns = [
    path("submit/", pages.submit, name="submit"),
    path("entries/<int:template_id>/edit/", pages.submit, name="edit"),
]

api_urlpatterns = [
    path("submissions/", api.SubmissionsView.as_view(), name="submissions"),
]
