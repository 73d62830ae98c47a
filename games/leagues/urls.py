from django.urls import URLPattern, URLResolver, include, path, register_converter
from django.urls.converters import IntConverter

from games.leagues.api import history as history_api
from games.leagues.api import league as league_api
from games.leagues.api import results as results_api
from games.leagues.chat_exports import urls as chat_exports
from games.leagues.pages import chat, following, guests, history, league, pasting


class PersonConverter(IntConverter):
    """A member's id, or a guest's, which is negative."""

    regex = "-?[0-9]+"


register_converter(PersonConverter, "person")

_pages_of_a_guest = [
    path("", guests.detail, name="league-guest"),
    path("combine/", guests.combine, name="league-guest-combine"),
    path("untie/", guests.untie, name="league-guest-untie"),
    path("remove/", guests.remove, name="league-guest-remove"),
]
_pages_of_one: list[URLPattern | URLResolver] = [
    path("", league.detail, name="league"),
    path("month/", history.month, name="league-month"),
    path("members/<person:user_id>/", history.member, name="league-member"),
    path("members/<person:user_id>/puzzles/<int:number>/", history.day, name="league-day"),
    path(
        "members/<person:user_id>/puzzles/<int:number>/remove/",
        pasting.remove,
        name="league-remove-result",
    ),
    path("paste/", pasting.paste, name="league-paste"),
    path("game/", following.correct, name="league-game"),
    path("guests/", guests.index, name="league-guests"),
    path("guests/<int:sender_id>/", include(_pages_of_a_guest)),
    path("", include(chat_exports.urlpatterns)),
    path("chat/", chat.chat, name="league-chat"),
    path("renew/", league.renew, name="league-renew"),
    path("remove/<int:user_id>/", league.remove, name="league-remove"),
    path("remove/<int:user_id>/confirm/", league.confirm_removal, name="league-confirm-removal"),
    path("leave/", league.leave, name="league-leave"),
    path("close/", league.close, name="league-close"),
]
_api_of_one = [
    path("leaderboard/", league_api.LeagueLeaderboardView.as_view()),
    path("month/", history_api.MonthView.as_view()),
    path("results/", results_api.ResultsView.as_view()),
    path("winners/", history_api.WinnersView.as_view()),
    path("members/<person:user_id>/", history_api.MemberView.as_view()),
    path("members/<person:user_id>/puzzles/<int:number>/", history_api.GridView.as_view()),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("", league.index, name="leagues"),
    path("share/", pasting.share, name="league-share"),
    path("join/<slug:code>/", league.join, name="league-join"),
    path("<int:league_id>/", include(_pages_of_one)),
]

api_urlpatterns: list[URLPattern | URLResolver] = [
    path("", league_api.LeaguesView.as_view()),
    path("<int:league_id>/", include(_api_of_one)),
]
