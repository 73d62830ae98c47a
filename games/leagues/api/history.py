from datetime import date
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.daily import days
from games.leagues.membership import league_of_member
from games.leagues.months import month_in, won_months
from games.leagues.rivalries import rivalry
from games.leagues.sources import scores_of
from sitekit.api import refusals
from sitekit.refusals import NotFound
from sitekit.users import signed_in_user

_MONTH = "%Y-%m"
_TAGS, _REFUSALS = ["Daily game"], refusals(400, 404)
_PERSON = [OpenApiParameter("user_id", int, OpenApiParameter.PATH)]


class MonthQuerySerializer(serializers.Serializer[Any]):
    month = serializers.RegexField(
        r"^[1-9][0-9]{3}-(0[1-9]|1[0-2])$",
        required=False,
        help_text="Such as 2026-03, and this one by default. The nearest with puzzles is given.",
    )


class LeagueMemberSerializer(serializers.Serializer[Any]):
    id = serializers.IntegerField(
        source="user_id",
        help_text="Negative for a guest. 0 for a winner whose account is deleted or deactivated.",
    )
    name = serializers.CharField()
    rank = serializers.IntegerField(allow_null=True)
    games = serializers.IntegerField(source="totals.games")
    average = serializers.FloatField(source="totals.average", allow_null=True)


class MemberMonthSerializer(serializers.Serializer[Any]):
    member = LeagueMemberSerializer(source="standing")
    scores = serializers.ListField(
        child=serializers.IntegerField(allow_null=True), help_text="For each of the days."
    )


class LeagueDaySerializer(serializers.Serializer[Any]):
    number = serializers.IntegerField()
    date = serializers.DateField()


class LeagueMonthSerializer(serializers.Serializer[Any]):
    month = serializers.CharField()
    closed = serializers.BooleanField()
    days = LeagueDaySerializer(many=True)
    winners = LeagueMemberSerializer(many=True)
    results = MemberMonthSerializer(many=True)


class WonMonthSerializer(serializers.Serializer[Any]):
    month = serializers.CharField()
    winners = LeagueMemberSerializer(many=True)


class SharedDaySerializer(LeagueDaySerializer):
    mine = serializers.IntegerField()
    theirs = serializers.IntegerField()


class RivalrySerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    games = serializers.IntegerField(source="totals.games")
    average = serializers.FloatField(source="totals.average", allow_null=True)
    my_wins = serializers.IntegerField()
    their_wins = serializers.IntegerField()
    ties = serializers.IntegerField()
    my_average = serializers.FloatField(allow_null=True, help_text="On the days that both played.")
    their_average = serializers.FloatField(allow_null=True)
    latest = SharedDaySerializer(many=True)


class GridRowSerializer(serializers.Serializer[Any]):
    word = serializers.CharField(allow_null=True, help_text="Null until you have finished it too.")
    feedback = serializers.CharField()


class MemberGridSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    hard_mode = serializers.BooleanField()
    guesses = GridRowSerializer(many=True)
    note = serializers.CharField(help_text="Why leaderboards do not show its score, or empty.")


class MonthView(APIView):
    @extend_schema(
        tags=_TAGS,
        responses={200: LeagueMonthSerializer, **_REFUSALS},
        parameters=[MonthQuerySerializer],
    )
    def get(self, request: Request, league_id: int) -> Response:
        """A league's members by day, for one calendar month."""
        league, now = league_of_member(request.user, league_id), timezone.now()
        query = MonthQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        given = query.validated_data.get("month")
        month = month_in(
            league, date.fromisoformat(f"{given}-01") if given else days.today(now), now
        )
        reply = {
            "month": month.first.strftime(_MONTH),
            "closed": month.is_closed,
            "days": [{"number": number, "date": day} for number, day in month.days],
            "winners": month.winners,
            "results": month.members,
        }
        return Response(LeagueMonthSerializer(reply).data)


class WinnersView(APIView):
    @extend_schema(tags=_TAGS, responses={200: WonMonthSerializer(many=True), **_REFUSALS})
    def get(self, request: Request, league_id: int) -> Response:
        """The winners of each closed month, the latest first."""
        won = won_months(league_of_member(request.user, league_id), timezone.now())
        reply = [{"month": each.first.strftime(_MONTH), "winners": each.winners} for each in won]
        return Response(WonMonthSerializer(reply, many=True).data)


class MemberView(APIView):
    @extend_schema(tags=_TAGS, responses={200: RivalrySerializer, **_REFUSALS}, parameters=_PERSON)
    def get(self, request: Request, league_id: int, user_id: int) -> Response:
        """A member's record against yours."""
        league = league_of_member(request.user, league_id)
        other = scores_of(league, timezone.now()).person(user_id)
        record = rivalry(league, signed_in_user(request), other, timezone.now())
        return Response(RivalrySerializer(record).data)


class GridView(APIView):
    @extend_schema(
        tags=_TAGS, responses={200: MemberGridSerializer, **_REFUSALS}, parameters=_PERSON
    )
    def get(self, request: Request, league_id: int, user_id: int, number: int) -> Response:
        """A member's game on one day."""
        source = scores_of(league_of_member(request.user, league_id), timezone.now())
        other, puzzle = source.person(user_id), source.puzzle(number)
        for grid in source.grids(puzzle.number, signed_in_user(request), among=[other.pk]):
            rows = [{"word": word or None, "feedback": colours} for word, colours in grid.history]
            return Response(MemberGridSerializer(vars(grid) | {"guesses": rows}).data)
        raise NotFound("not_found", _("They have not played that puzzle."))
