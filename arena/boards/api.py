from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena import boards
from arena.boards import SORTS, downloads
from arena.boards.goals import Knowledge, goal_of
from arena.entries import ranks
from arena.entries.api import ranked_slice
from arena.entries.serializers import MAX_NUMBER, EntryListSerializer, SliceSerializer
from arena.judge import Runtime
from arena.models import RULEBOOK_CHOICES, RUNTIME_CHOICES
from sitekit.api import refusals

RULES = OpenApiParameter(
    "rules", str, "path", description="A board's name, such as golf, classic, hard or all."
)


class BoardQuerySerializer(SliceSerializer):
    best_only = serializers.BooleanField(default=False, help_text="Each author's best entry.")
    programs_only = serializers.BooleanField(default=False, help_text="No uploaded trees.")
    hard_mode = serializers.BooleanField(default=False, help_text="Entries that obey hard mode.")
    max_bytes = serializers.IntegerField(
        min_value=0, max_value=MAX_NUMBER, required=False, help_text="Entries up to this size."
    )
    sort = serializers.ChoiceField(
        list(SORTS), default="rank", help_text="By fuel, entries that have none come last."
    )


class FrontierQuerySerializer(serializers.Serializer[None]):
    runtime = serializers.ChoiceField(RUNTIME_CHOICES, default=Runtime.PYTHON.value)


class BoardSerializer(serializers.Serializer[dict[str, Any]]):
    name = serializers.CharField(source="board.name", help_text="What `rules` takes.")
    word_list = serializers.CharField(source="board.word_list.name")
    rulebook = serializers.ChoiceField(RULEBOOK_CHOICES, source="board.rulebook")
    hard_mode = serializers.BooleanField(source="board.hard_mode")
    answers = serializers.IntegerField(source="board.answer_count")
    guesses = serializers.IntegerField(source="board.guess_count")
    optimum = serializers.ChoiceField(
        Knowledge.choices, source="goal.knowledge", help_text="What is known of the best histogram."
    )
    line_to_reach = serializers.ListField(
        child=serializers.IntegerField(),
        source="goal.entry.histogram",
        allow_null=True,
        help_text="The histogram of the house's tree, if it has one.",
    )
    page = serializers.CharField(source="board.get_absolute_url", help_text="The path of its page.")


class BoardListSerializer(serializers.Serializer[dict[str, Any]]):
    count = serializers.IntegerField()
    results = BoardSerializer(many=True)


class BoardsView(APIView):
    @extend_schema(
        operation_id="arena_boards",
        summary="List the boards",
        tags=["arena"],
        responses={200: BoardListSerializer, **refusals(401)},
    )
    def get(self, request: Request) -> Response:
        rows = [{"board": board, "goal": goal_of(board)} for board in boards.public_boards()]
        return Response(BoardListSerializer({"count": len(rows), "results": rows}).data)


class WordsView(APIView):
    @extend_schema(
        operation_id="arena_words",
        summary="Download a board's answers or guesses",
        description="One word a line, in UTF-8. The guesses are all that the board allows.",
        tags=["arena"],
        parameters=[RULES, OpenApiParameter("part", str, "path", enum=downloads.WORD_FILES)],
        responses={(200, "text/plain"): str, **refusals(401, 404)},
    )
    def get(self, request: Request, rules: str, part: str) -> HttpResponse:
        return downloads.word_file(rules, part)


class LeaderboardView(APIView):
    @extend_schema(
        operation_id="arena_leaderboard",
        summary="Read a leaderboard",
        description="Every entry, unless a parameter filters it. House entries pass every filter.",
        tags=["arena"],
        parameters=[RULES, BoardQuerySerializer],
        responses={200: EntryListSerializer, **refusals(400, 401, 404)},
    )
    def get(self, request: Request, rules: str) -> Response:
        query = BoardQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        wishes = dict(query.validated_data)
        limit, offset = wishes.pop("limit", None), wishes.pop("offset")
        entries = boards.board(boards.public_board(rules), boards.Filters(**wishes))
        return Response(EntryListSerializer(ranked_slice(entries, offset, limit)).data)


class FrontierView(APIView):
    @extend_schema(
        operation_id="arena_frontier",
        summary="Read a frontier",
        description="The programs that beat every smaller one of their runtime, smallest first.",
        tags=["arena"],
        parameters=[RULES, FrontierQuerySerializer],
        responses={200: EntryListSerializer, **refusals(400, 401, 404)},
    )
    def get(self, request: Request, rules: str) -> Response:
        query = FrontierQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        runtime = Runtime(query.validated_data["runtime"])
        steps = ranks.with_ranks(boards.frontier(boards.public_board(rules), runtime))
        return Response(EntryListSerializer({"count": len(steps), "results": steps}).data)
