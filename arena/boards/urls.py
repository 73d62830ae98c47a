from django.urls import path

from arena.boards import api
from arena.boards.pages import compare, front, standings

urlpatterns = [
    path("", front.home, name="home"),
    path("guide/", front.guide, name="guide"),
    path("optimum/", front.optimum, name="optimum"),
    path("starters/<slug:slug>.py", front.starter, name="starter"),
    path("starters/bot.<slug:slug>", front.starter_in, name="starter-in"),
    path("mine/", standings.mine, name="mine"),
    path("compare/", compare.compare, name="compare"),
    # `rulebook` holds any board's name. It is called so because released callers of `reverse` pass
    # that keyword.
    path("<slug:rulebook>/", standings.board, name="board"),
    path("<slug:rulebook>/frontier/", standings.frontier, name="frontier"),
    path("<slug:rulebook>/words/<slug:part>/", standings.words, name="words"),
]

api_urlpatterns = [
    path("arena/boards/", api.BoardsView.as_view(), name="boards"),
    path("arena/<str:rules>/leaderboard/", api.LeaderboardView.as_view(), name="leaderboard"),
    path("arena/<str:rules>/frontier/", api.FrontierView.as_view(), name="frontier"),
    path("arena/<str:rules>/words/<slug:part>/", api.WordsView.as_view(), name="words"),
]
