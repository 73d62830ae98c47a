from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.daily.lookup import finished_game
from games.daily.visitors import visitor_of
from games.practice.visibility import own_finished_game
from games.review.crowd.comparison import crowd_beside
from games.review.lists import explored_list
from games.review.reviews import review_of, review_on
from games.review.serializers import (
    AnyReviewSerializer,
    DailyReviewSerializer,
    ExplorationSerializer,
    ExplorerRefusalSerializer,
    ReviewSerializer,
)
from sitekit.api import refusals
from sitekit.faults import worded
from sitekit.rate_limits import spend
from sitekit.refusals import Refusal
from solver.explorer import (
    MAX_ROWS,
    MAX_TRIED_WORDS,
    ExplorerFault,
    OnlyRareWordsFit,
    explore,
    read_word,
)
from solver.typed_games import GameFault, read_game
from solver.typed_positions import read_given_rows
from solver.words import Rulebook
from wordlists.models import blocked_words


def _list_field() -> serializers.CharField:
    return serializers.CharField(
        default="", allow_blank=True, help_text="A word list's name. By default the daily one."
    )


class ExplorerQuerySerializer(serializers.Serializer[Any]):
    row = serializers.ListField(
        child=serializers.CharField(),
        default=list,
        help_text=f"A guess and its feedback, such as `crane=BYBBG`. Up to {MAX_ROWS}, in order.",
    )
    rules = serializers.ChoiceField(
        [rulebook.value for rulebook in Rulebook],
        default=Rulebook.GOLF.value,
        help_text="The words that the bot may suggest.",
    )
    hard_mode = serializers.BooleanField(default=False)

    def get_fields(self) -> dict[str, Any]:
        # `try` cannot be the name of an attribute, and `list` would hide the type.
        tried = serializers.ListField(
            child=serializers.CharField(allow_blank=True),
            default=list,
            help_text=f"A word to report on. Repeat it to compare up to {MAX_TRIED_WORDS}.",
        )
        return {**super().get_fields(), "try": tried, "list": _list_field()}


class GameQuerySerializer(serializers.Serializer[Any]):
    words = serializers.CharField(help_text="The guesses, in any case and with any separators.")
    answer = serializers.CharField(
        default="", allow_blank=True, help_text="For a lost game. By default the last guess."
    )
    hard_mode = serializers.BooleanField(default=False)

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "list": _list_field()}


class ExplorerView(APIView):
    @extend_schema(
        tags=["Review"],
        operation_id="explore",
        parameters=[ExplorerQuerySerializer],
        responses={
            200: ExplorationSerializer,
            400: ExplorerRefusalSerializer,
            **refusals(404, 429),
        },
    )
    def get(self, request: Request) -> Response:
        """The words left after any guesses, and the best next ones. Knows no puzzle."""
        spend(request, "explorer")
        query = ExplorerQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        wanted = query.validated_data
        stored = explored_list(wanted["list"], timezone.now())
        words = stored.words
        try:
            exploration = explore(
                read_given_rows(wanted["row"], words=words),
                Rulebook(wanted["rules"]),
                hard_mode=wanted["hard_mode"],
                tried=[read_word(text, words=words) for text in wanted["try"] if text],
                blocked=blocked_words(stored.key),
                words=words,
            )
        except OnlyRareWordsFit as fault:
            return Response(ExplorerRefusalSerializer(fault).data, Refusal.status)
        except ExplorerFault as fault:
            raise Refusal(fault.code, worded(fault)) from None
        return Response(ExplorationSerializer(exploration).data)


class AnyReviewView(APIView):
    @extend_schema(
        tags=["Review"],
        operation_id="review_any_game",
        parameters=[GameQuerySerializer],
        responses={200: AnyReviewSerializer, **refusals(400, 404, 429)},
    )
    def get(self, request: Request) -> Response:
        """Any finished game, move by move beside the bot. Knows no puzzle."""
        spend(request, "explorer")
        query = GameQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        typed = query.validated_data
        stored = explored_list(typed["list"], timezone.now())
        try:
            game = read_game(
                typed["words"], typed["answer"], hard_mode=typed["hard_mode"], words=stored.words
            )
        except GameFault as fault:
            raise Refusal(fault.code, worded(fault)) from None
        review = review_on(stored.key, game.guesses, game.answer, hard_mode=game.hard_mode)
        return Response(AnyReviewSerializer(review).data)


class ReviewView(APIView):
    @extend_schema(
        tags=["Review"], responses={200: DailyReviewSerializer, **refusals(403, 404, 409)}
    )
    def get(self, request: Request, number: int) -> Response:
        """Your finished game of this puzzle, move by move beside the bot and the other players."""
        game = finished_game(visitor_of(request), number, timezone.now())
        blocked = blocked_words(game.puzzle.word_list_id)
        review = review_of(game, blocked)
        crowd = crowd_beside(game, review, blocked)
        return Response(DailyReviewSerializer(review, context={"crowd": crowd}).data)


class PracticeReviewView(APIView):
    @extend_schema(tags=["Practice"], responses={200: ReviewSerializer, **refusals(403, 404)})
    def get(self, request: Request, game_id: int) -> Response:
        """Your finished practice game, move by move beside the bot."""
        game = own_finished_game(visitor_of(request), game_id)
        review = review_on(game.word_list_id, game.words, game.answer, hard_mode=game.hard_mode)
        return Response(ReviewSerializer(review).data)
