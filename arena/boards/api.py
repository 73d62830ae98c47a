from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena import boards, downloads
from arena.api.serializers import (
    BoardListSerializer,
    BoardQuerySerializer,
    EntryListSerializer,
    FrontierQuerySerializer,
)
from arena.boards.goals import goal_of
from arena.judge import Runtime
from arena.models import SubmissionQuerySet
from sitekit.api import refusals

RULES = OpenApiParameter(
    "rules", str, "path", description="A board's name, such as golf, classic or hard."
)


def ranked_slice(
    submissions: SubmissionQuerySet, offset: int, limit: int | None = None
) -> dict[str, Any]:
    results = boards.with_ranks(submissions[offset:][:limit])
    return {"count": submissions.count(), "results": results}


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
        steps = boards.with_ranks(boards.frontier(boards.public_board(rules), runtime))
        return Response(EntryListSerializer({"count": len(steps), "results": steps}).data)
