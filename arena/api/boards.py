from typing import Any

from django.http import Http404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena import boards
from arena.api.serializers import BoardQuerySerializer, EntryListSerializer
from arena.models import SubmissionQuerySet
from sitekit.api import refusals
from solver.words import Rulebook

RULES = OpenApiParameter("rules", str, "path", enum=[rulebook.value for rulebook in Rulebook])


def ranked_slice(
    submissions: SubmissionQuerySet, offset: int, limit: int | None = None
) -> dict[str, Any]:
    results = boards.with_ranks(submissions[offset:][:limit])
    return {"count": submissions.count(), "results": results}


def _rulebook(rules: str) -> Rulebook:
    try:
        return Rulebook(rules)
    except ValueError:
        raise Http404(f"The rulebooks are {' and '.join(Rulebook)}.") from None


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
        entries = boards.board(_rulebook(rules), boards.Filters(**wishes))
        return Response(EntryListSerializer(ranked_slice(entries, offset, limit)).data)


class FrontierView(APIView):
    @extend_schema(
        operation_id="arena_frontier",
        summary="Read a frontier",
        description="The programs that beat every smaller one, smallest first.",
        tags=["arena"],
        parameters=[RULES],
        responses={200: EntryListSerializer, **refusals(401, 404)},
    )
    def get(self, request: Request, rules: str) -> Response:
        steps = boards.with_ranks(boards.frontier(_rulebook(rules)))
        return Response(EntryListSerializer({"count": len(steps), "results": steps}).data)
