from django.urls import path, register_converter

from arena.pages import compare, entry, front, standings, upload
from solver.words import Rulebook


class RulebookConverter:
    regex = "|".join(Rulebook)

    def to_python(self, value: str) -> Rulebook:
        return Rulebook(value)

    def to_url(self, value: str) -> str:
        return str(value)


register_converter(RulebookConverter, "rulebook")

app_name = "arena"
urlpatterns = [
    path("", front.home, name="home"),
    path("guide/", front.guide, name="guide"),
    path("optimum/", front.optimum, name="optimum"),
    path("starters/<slug:slug>.py", front.starter, name="starter"),
    path("submit/", upload.submit, name="submit"),
    path("mine/", standings.mine, name="mine"),
    path("compare/", compare.compare, name="compare"),
    path("<rulebook:rulebook>/", standings.board, name="board"),
    path("<rulebook:rulebook>/frontier/", standings.frontier, name="frontier"),
    path("entries/<int:pk>/", entry.result, name="entry"),
    path("entries/<int:pk>/tree/", entry.tree, name="tree"),
    path("entries/<int:pk>/source/", entry.source, name="source"),
    path("entries/<int:pk>/log/", entry.log, name="log"),
    path("entries/<int:pk>/download/<slug:part>/", entry.download, name="download"),
    path("entries/<int:pk>/change/", entry.change, name="change"),
    path("entries/<int:template_id>/edit/", upload.submit, name="edit"),
]
