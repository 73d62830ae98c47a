from http import HTTPStatus
from typing import Any

from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import JSONParser
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena.entries import access, downloads, ranks, submissions
from arena.entries.serializers import (
    ChangeSerializer,
    SliceSerializer,
    SubmissionListSerializer,
    SubmissionSerializer,
)
from arena.models import Submission, SubmissionQuerySet
from sitekit.api import refusals
from sitekit.users import signed_in_user


def ranked_slice(
    submissions: SubmissionQuerySet, offset: int, limit: int | None = None
) -> dict[str, Any]:
    results = ranks.with_ranks(submissions[offset:][:limit])
    return {"count": submissions.count(), "results": results}


def submission_reply(submission: Submission, status: HTTPStatus = HTTPStatus.OK) -> Response:
    ranks.with_ranks([submission])
    return Response(SubmissionSerializer(submission).data, status)


def newest_first(request: Request, shown: SubmissionQuerySet) -> Response:
    query = SliceSerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    shown = shown.select_related("author", "board__word_list").order_by("-pk")
    listing = ranked_slice(shown, **query.validated_data)
    return Response(SubmissionListSerializer(listing).data)


@extend_schema(tags=["submissions"])
class SubmissionView(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]
    parser_classes = [JSONParser]

    @extend_schema(
        operation_id="submissions_read",
        summary="Read a submission",
        description="Your own at any stage, and anyone's entry, also while it is rejudged.",
        responses={200: SubmissionSerializer, **refusals(401, 403, 404)},
    )
    def get(self, request: Request, pk: int) -> Response:
        return submission_reply(access.visible_submission(request.user, pk))

    @extend_schema(
        operation_id="submissions_change",
        summary="Publish or withdraw your submission",
        request=ChangeSerializer,
        responses={200: SubmissionSerializer, **refusals(400, 401, 403, 404, 409, 413, 415)},
    )
    def patch(self, request: Request, pk: int) -> Response:
        submission = access.own_submission(signed_in_user(request), pk)
        change = ChangeSerializer(data=request.data)
        change.is_valid(raise_exception=True)
        wishes = change.validated_data
        with transaction.atomic():
            if "published" in wishes:
                submissions.set_published(submission, wishes["published"])
            if wishes.get("withdrawn"):
                submissions.withdraw(submission, timezone.now())
            elif "withdrawn" in wishes:
                submissions.restore(submission)
        return submission_reply(submission)


class DownloadView(APIView):
    @extend_schema(
        operation_id="submissions_download",
        summary="Download a source, log or tree",
        description="For its author. A published source and the house's trees are for anyone. "
        "A module's `source` is the module itself; whoever may read that gets `attached-source`.",
        tags=["submissions"],
        parameters=[OpenApiParameter("part", str, "path", enum=downloads.PARTS)],
        responses={
            (200, "text/plain"): str,
            (200, "application/octet-stream"): bytes,
            **refusals(401, 403, 404),
        },
    )
    def get(self, request: Request, pk: int, part: str) -> HttpResponse:
        return downloads.download(request.user, pk, part)
