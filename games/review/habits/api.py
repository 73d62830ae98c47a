from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.daily.api import RowSerializer
from games.daily.visitors import visitor_of
from games.review.habits.report import report_of
from games.review.habits.totals import MAX_OPENERS
from games.review.habits.upkeep import advance_study

# Longer than the page's, since a program wants whole figures more than a quick reply.
STUDY_SECONDS = 10


class OwnOpenerSerializer(serializers.Serializer[Any]):
    word = serializers.CharField()
    word_list = serializers.CharField(source="list_name")
    games = serializers.IntegerField()
    average = serializers.FloatField(help_text="Your score with it. A loss counts as 7.")
    choice = serializers.FloatField(help_text="Its cost beside the bot's opener.")
    best = serializers.CharField(allow_null=True)
    cost = serializers.FloatField(help_text="Its cost beside `best`.")


class TurnChoiceSerializer(serializers.Serializer[Any]):
    turn = serializers.IntegerField()
    games = serializers.IntegerField()
    choice = serializers.FloatField(help_text="The mean over the games that reached this turn.")


class CostlyPositionSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField(source="game.kind", help_text="`daily`, `practice` or `kept`.")
    played_at = serializers.DateTimeField(source="game.played_at")
    word_list = serializers.CharField(source="list_name")
    hard_mode = serializers.BooleanField(source="game.hard_mode")
    turn = serializers.IntegerField()
    rows = RowSerializer(source="history", many=True, help_text="Those before the move.")
    words_left = serializers.IntegerField(source="move.words_left")
    guess = serializers.CharField()
    pick = serializers.CharField(allow_null=True, help_text="The bot's.")
    choice = serializers.FloatField(source="move.choice")
    habit = serializers.CharField(source="move.habit", allow_null=True)


class HabitSerializer(serializers.Serializer[Any]):
    name = serializers.CharField(
        help_text="`grey_letter`, `dropped_letter`, `near_twins`, `cannot_win`, "
        "`few_new_letters` or `opener`."
    )
    games = serializers.IntegerField(help_text="Those that show it.")
    cost = serializers.FloatField(source="cost.mean", help_text="Guesses a game, over all games.")
    margin = serializers.FloatField(source="cost.margin", help_text="Two standard errors.")
    verdict = serializers.CharField(help_text="`found`, `too_few_games`, `slight` or `not_seen`.")
    example = CostlyPositionSerializer(allow_null=True)


class HabitPeriodSerializer(serializers.Serializer[Any]):
    first_day = serializers.DateField()
    last_day = serializers.DateField()
    games = serializers.IntegerField()
    score = serializers.FloatField()
    score_without_luck = serializers.FloatField()
    choice = serializers.FloatField()


class HabitsSerializer(serializers.Serializer[Any]):
    games = serializers.IntegerField(help_text="Those that the figures cover.")
    games_waiting = serializers.IntegerField(help_text="Not covered yet. Ask again until it is 0.")
    games_without_review = serializers.IntegerField()
    average = serializers.FloatField(allow_null=True)
    choice = serializers.FloatField(allow_null=True)
    luck = serializers.FloatField(allow_null=True)
    lead = serializers.CharField(
        source="lead.name", allow_null=True, help_text="The costliest habit that is `found`."
    )
    habits = HabitSerializer(source="findings", many=True, help_text="The costliest first.")
    openers = OwnOpenerSerializer(many=True, help_text=f"The {MAX_OPENERS} commonest, in order.")
    choice_by_turn = TurnChoiceSerializer(source="turns", many=True)
    over_time = HabitPeriodSerializer(source="periods", many=True)
    trend = serializers.CharField(allow_null=True, help_text="`better` or `worse`, if clear.")
    costliest_positions = CostlyPositionSerializer(source="costliest", many=True)


class HabitsView(APIView):
    @extend_schema(tags=["Review"], operation_id="my_habits", responses={200: HabitsSerializer})
    def get(self, request: Request) -> Response:
        """What your moves cost beside the bot's, over your daily, practice and kept games."""
        study = advance_study(visitor_of(request), timezone.now(), STUDY_SECONDS)
        return Response(HabitsSerializer(report_of(study)).data)
