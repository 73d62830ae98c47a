from http import HTTPStatus
from typing import Any

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena.coach.advice import Advice, Stage, advice_on, ask_for_coaching
from arena.coach.wording import summary_of
from arena.entries import access
from arena.entries.serializers import SliceSerializer
from sitekit.api import refusals
from sitekit.users import signed_in_user

# A tree of very long games can have hundreds of thousands of mistakes.
MAX_MOVES_LISTED = 1000


def _cost(help_text: str, *, allow_null: bool = True) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.IntegerField(), allow_null=allow_null, help_text=help_text
    )


class MoveQuerySerializer(SliceSerializer):
    limit = serializers.IntegerField(
        min_value=1,
        max_value=MAX_MOVES_LISTED,
        default=MAX_MOVES_LISTED,
        help_text="At most this many in each list.",
    )


class TreeMoveSerializer(serializers.Serializer[Any]):
    history = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Pairs of a guess and its feedback.",
    )
    played = serializers.CharField()


class MistakeSerializer(TreeMoveSerializer):
    best = serializers.CharField()
    cost = _cost("Like a histogram, with signs.", allow_null=False)


class CoachingSerializer(serializers.Serializer[Any]):
    """All but the status is null unless it is done or cut short."""

    status = serializers.ChoiceField(Stage.choices)
    gap = _cost("Its histogram minus the optimum's. Null if that is not settled.")
    opener_cost = _cost("Empty if the opener costs nothing. Null if that is not settled.")
    opener_cost_at_least = _cost("Against the best strategy found, if the optimum is not settled.")
    mistake_count = serializers.IntegerField(allow_null=True)
    mistakes = MistakeSerializer(many=True, allow_null=True, help_text="Worst first.")
    unsettled_count = serializers.IntegerField(allow_null=True)
    unsettled = TreeMoveSerializer(many=True, allow_null=True, help_text="Moves of unknown cost.")


def _reply(advice: Advice, limit: int = MAX_MOVES_LISTED, offset: int = 0) -> Response:
    summary = summary_of(advice.lessons, slice(offset, offset + limit)) if advice.lessons else {}
    return Response(CoachingSerializer(summary | {"status": advice.stage}).data)


@extend_schema(tags=["submissions"])
class CoachingView(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]

    @extend_schema(
        operation_id="submissions_coaching_read",
        summary="Read an entry's coaching",
        description="For whoever may read the submission.",
        parameters=[MoveQuerySerializer],
        responses={200: CoachingSerializer, **refusals(400, 401, 403, 404)},
    )
    def get(self, request: Request, pk: int) -> Response:
        submission = access.visible_submission(request.user, pk)
        query = MoveQuerySerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        return _reply(advice_on(submission), **query.validated_data)

    @extend_schema(
        operation_id="submissions_coaching_ask",
        summary="Ask the coach about your entry",
        description="Asking twice is asking once. A run that failed or was cut short carries on.",
        request=None,
        responses={
            200: CoachingSerializer,
            202: CoachingSerializer,
            **refusals(401, 403, 404, 409, 429),
        },
    )
    def post(self, request: Request, pk: int) -> Response:
        author = signed_in_user(request)
        submission = access.own_submission(author, pk)
        ask_for_coaching(author, submission, timezone.now())
        reply = _reply(advice := advice_on(submission))
        reply.status_code = HTTPStatus.ACCEPTED if advice.is_awaited else HTTPStatus.OK
        return reply
