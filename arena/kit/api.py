from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.views import APIView

from arena.boards.api import RULES
from arena.boards.finding import public_board
from arena.contests.api.views import ContestRoute
from arena.contests.visibility import visible_contest
from arena.kit import packing
from sitekit.api import refusals

_DESCRIPTION = "A zip of one folder, in which `python judge.py bot.py` gives the site's verdict."


class BoardKitView(APIView):
    @extend_schema(
        operation_id="arena_kit",
        summary="Download a board's kit",
        description=_DESCRIPTION,
        tags=["arena"],
        parameters=[RULES],
        responses={(200, "application/zip"): OpenApiTypes.BINARY, **refusals(401, 404)},
    )
    def get(self, request: Request, rules: str) -> HttpResponse:
        return packing.board_kit(public_board(rules))


class ContestKitView(ContestRoute):
    @extend_schema(
        operation_id="contests_kit",
        summary="Download the kit for a contest's practice list",
        description=_DESCRIPTION,
        responses={(200, "application/zip"): OpenApiTypes.BINARY, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> HttpResponse:
        return packing.contest_kit(visible_contest(request.user, contest_id))
