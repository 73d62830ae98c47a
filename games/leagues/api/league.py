from http import HTTPStatus
from typing import Any

from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leaderboard import Period, Sort
from games.leaderboard.api import leaderboard_schema, ranking_reply
from games.leaderboard.rankings import Ranking
from games.leagues.boards import board_of
from games.leagues.membership import create_league, leagues_of
from games.leagues.outside.following import create_outside_league, described_game
from games.leagues.sources import scores_of
from games.models import League
from games.models.leagues import MAX_NAME_LENGTH
from games.models.outside import MAX_GAME_NAME_LENGTH
from sitekit.api import refusals
from sitekit.languages import active_language
from sitekit.users import signed_in_user


class LeagueSerializer(serializers.ModelSerializer[League]):
    class Meta:
        model = League
        fields = ["id", "name"]


class NewLeagueSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    outside_game = serializers.CharField(
        max_length=MAX_GAME_NAME_LENGTH,
        default="",
        allow_blank=True,
        allow_null=True,
        help_text="Another site's game to follow, as its share text begins, such as Wordle.",
    )
    known_number = serializers.IntegerField(
        default=None, allow_null=True, help_text="Any one puzzle's. Wordle needs none."
    )
    known_date = serializers.DateField(default=None, allow_null=True, help_text="That puzzle's.")


class LeaguesView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(tags=["Daily game"], responses=LeagueSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The leagues that you are in."""
        return Response(LeagueSerializer(leagues_of(signed_in_user(request)), many=True).data)

    @extend_schema(
        tags=["Daily game"],
        request=NewLeagueSerializer,
        responses={201: LeagueSerializer, **refusals(400)},
    )
    def post(self, request: Request) -> Response:
        """Start a league, for this site's word or for another site's game."""
        sent = NewLeagueSerializer(data=request.data)
        sent.is_valid(raise_exception=True)
        owner, wanted = signed_in_user(request), sent.validated_data
        game_name, number, day = (
            wanted["outside_game"],
            wanted["known_number"],
            wanted["known_date"],
        )
        if game_name or number is not None or day:
            game = described_game(game_name or "", number, day, timezone.now())
            league = create_outside_league(
                owner, wanted["name"], game, _language_asked_for(request)
            )
        else:
            league = create_league(owner, wanted["name"], _language_asked_for(request))
        return Response(LeagueSerializer(league).data, HTTPStatus.CREATED)


def _language_asked_for(request: Request) -> str:
    """The API's English is only a default, which says nothing of what the owner reads."""
    language = active_language()
    return language if language in request.headers.get("Accept-Language", "").lower() else ""


class LeagueLeaderboardView(APIView):
    @leaderboard_schema
    def get(self, request: Request, league_id: int) -> Response:
        """The leaderboard of a league that you are in."""
        league = get_object_or_404(leagues_of(request.user), pk=league_id)

        def rank(period: Period, sort: Sort) -> Ranking:
            board = board_of(scores_of(league, timezone.now()), period, sort)
            return Ranking(board.ranked, board.standing_of(request.user.pk))

        return ranking_reply(request, rank)
