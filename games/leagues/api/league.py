from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.leaderboard.api import leaderboard_reply, leaderboard_schema
from games.leagues.membership import leagues_of
from games.models import League
from sitekit.users import signed_in_user


class LeagueSerializer(serializers.ModelSerializer[League]):
    class Meta:
        model = League
        fields = ["id", "name"]


class LeaguesView(APIView):
    permission_classes = [IsAuthenticated]

    @extend_schema(tags=["Daily game"], responses=LeagueSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The leagues that you are in."""
        return Response(LeagueSerializer(leagues_of(signed_in_user(request)), many=True).data)


class LeagueLeaderboardView(APIView):
    @leaderboard_schema
    def get(self, request: Request, league_id: int) -> Response:
        """The leaderboard of a league that you are in."""
        league = get_object_or_404(leagues_of(request.user), pk=league_id)
        return leaderboard_reply(request, league)
