from django.urls import path

from arena.marking import api, pages

urlpatterns = [
    path("sources/", pages.sources, name="contest_sources"),
    path("similar/", pages.similar, name="contest_similar"),
    path("similar/<int:member_id>/<int:other_id>/", pages.pair, name="contest_similar_pair"),
]

api_urlpatterns = [
    path("sources/", api.SourcesView.as_view(), name="contest_sources"),
    path("similar/", api.SimilarView.as_view(), name="contest_similar"),
]
