from collections.abc import Callable
from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leaderboard import MINIMUM_GAMES, PAGE_SIZE, Period, Sort, ranking_for
from games.leaderboard.rankings import Ranking
from games.models import League
from sitekit.api import refusals


class LeaderboardQuerySerializer(serializers.Serializer[Any]):
    period = serializers.ChoiceField(Period.choices, default=Period.TODAY.value)
    sort = serializers.ChoiceField(Sort.choices, default=Sort.AVERAGE.value)
    page = serializers.IntegerField(min_value=1, default=1)


class StandingSerializer(serializers.Serializer[Any]):
    rank = serializers.IntegerField(allow_null=True, help_text="Null below the minimum of games.")
    name = serializers.CharField()
    simulated = serializers.BooleanField()
    games = serializers.IntegerField(source="totals.games")
    average = serializers.FloatField(source="totals.average")
    against_field = serializers.FloatField(source="totals.against_field", allow_null=True)


class PeopleLeaderboardSerializer(serializers.Serializer[Any]):
    minimum_games = serializers.IntegerField()
    count = serializers.IntegerField()
    pages = serializers.IntegerField()
    results = StandingSerializer(many=True)
    me = StandingSerializer(allow_null=True, help_text="Your own row, on whichever page it is.")


def leaderboard_reply(request: Request, league: League | None = None) -> Response:
    user_id, now = request.user.pk, timezone.now()
    return ranking_reply(request, partial(ranking_for, user_id, now=now, league=league))


def ranking_reply(request: Request, rank: Callable[[Period, Sort], Ranking]) -> Response:
    query = LeaderboardQuerySerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    wanted = query.validated_data
    period, sort = Period(wanted["period"]), Sort(wanted["sort"])
    ranking = rank(period, sort)
    pages = Paginator(ranking.ranked, PAGE_SIZE)
    reply = {
        "minimum_games": MINIMUM_GAMES[period],
        "count": pages.count,
        "pages": pages.num_pages,
        "results": pages.page(wanted["page"]) if wanted["page"] in pages.page_range else [],
        "me": ranking.mine,
    }
    return Response(PeopleLeaderboardSerializer(reply).data)


leaderboard_schema = extend_schema(
    tags=["Daily game"],
    parameters=[LeaderboardQuerySerializer],
    responses={200: PeopleLeaderboardSerializer, **refusals(400, 404)},
)


class LeaderboardView(APIView):
    @leaderboard_schema
    def get(self, request: Request) -> Response:
        """People, ranked by their average with a loss as 7, or against the field."""
        return leaderboard_reply(request)
