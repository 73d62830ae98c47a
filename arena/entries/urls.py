from django.urls import path

from arena.entries import api, pages

urlpatterns = [
    path("entries/<int:pk>/", pages.result, name="entry"),
    path("entries/<int:pk>/tree/", pages.tree, name="tree"),
    path("entries/<int:pk>/source/", pages.source, name="source"),
    path("entries/<int:pk>/log/", pages.log, name="log"),
    path("entries/<int:pk>/download/<slug:part>/", pages.download, name="download"),
    path("entries/<int:pk>/change/", pages.change, name="change"),
]

api_urlpatterns = [
    path("submissions/<int:pk>/", api.SubmissionView.as_view(), name="submission"),
    path("submissions/<int:pk>/<slug:part>/", api.DownloadView.as_view(), name="download"),
]
