from django.urls import include, path

from arena import first_release
from arena.coach import pages as coach
from arena.pages import compare, entry, front, standings, upload

RulebookConverter = first_release.RulebookConverter

app_name = "arena"
urlpatterns = [
    path("", front.home, name="home"),
    path("guide/", front.guide, name="guide"),
    path("optimum/", front.optimum, name="optimum"),
    path("starters/<slug:slug>.py", front.starter, name="starter"),
    path("starters/bot.<slug:slug>", front.starter_in, name="starter-in"),
    path("submit/", upload.submit, name="submit"),
    path("mine/", standings.mine, name="mine"),
    path("compare/", compare.compare, name="compare"),
    path("contests/", include("arena.contests.pages.urls")),
    path("entries/<int:pk>/", entry.result, name="entry"),
    path("entries/<int:pk>/tree/", entry.tree, name="tree"),
    path("entries/<int:pk>/source/", entry.source, name="source"),
    path("entries/<int:pk>/log/", entry.log, name="log"),
    path("entries/<int:pk>/download/<slug:part>/", entry.download, name="download"),
    path("entries/<int:pk>/coach/", coach.panel, name="coach"),
    path("entries/<int:pk>/coach/ask/", coach.ask, name="ask_coach"),
    path("entries/<int:pk>/change/", entry.change, name="change"),
    path("entries/<int:template_id>/edit/", upload.submit, name="edit"),
    # `rulebook` is any board's name. A new page above needs a place in `opening.RESERVED_NAMES`.
    path("<slug:rulebook>/", standings.board, name="board"),
    path("<slug:rulebook>/frontier/", standings.frontier, name="frontier"),
    path("<slug:rulebook>/words/<slug:part>/", standings.words, name="words"),
]
