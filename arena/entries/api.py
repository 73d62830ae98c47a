from http import HTTPStatus
from pathlib import PurePath
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import JSONParser, MultiPartParser
from rest_framework.permissions import IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena import access, boards, downloads, submissions
from arena.api.boards import ranked_slice
from arena.api.serializers import (
    ChangeSerializer,
    SliceSerializer,
    SubmissionListSerializer,
    SubmissionSerializer,
    UploadSerializer,
)
from arena.contests.taking_part import submit_to_contest
from arena.contests.visibility import visible_contest
from arena.models import Submission, SubmissionQuerySet
from sitekit.api import refusals
from sitekit.arrivals import arrived_at
from sitekit.users import signed_in_user


def _reply(submission: Submission, status: HTTPStatus = HTTPStatus.OK) -> Response:
    boards.with_ranks([submission])
    return Response(SubmissionSerializer(submission).data, status)


def newest_first(request: Request, shown: SubmissionQuerySet) -> Response:
    query = SliceSerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    shown = shown.select_related("author", "board__word_list").order_by("-pk")
    listing = ranked_slice(shown, **query.validated_data)
    return Response(SubmissionListSerializer(listing).data)


@extend_schema(tags=["submissions"])
class SubmissionsView(APIView):
    permission_classes = [IsAuthenticated]
    parser_classes = [MultiPartParser]

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        # Before the token is checked and the file is read: a deadline may be close.
        self.received_at = arrived_at(request)

    @extend_schema(
        operation_id="submissions_list",
        summary="List your submissions",
        description="Newest first, whatever their verdict.",
        parameters=[SliceSerializer],
        responses={200: SubmissionListSerializer, **refusals(400, 401, 403)},
    )
    def get(self, request: Request) -> Response:
        return newest_first(request, Submission.objects.of(signed_in_user(request)))

    @extend_schema(
        operation_id="submissions_create",
        summary="Upload a program or a tree",
        description="It joins the queue. Read it back until its status is done.",
        request=UploadSerializer,
        responses={201: SubmissionSerializer, **refusals(400, 401, 403, 404, 409, 413, 415, 429)},
    )
    def post(self, request: Request) -> Response:
        upload = UploadSerializer(data=request.data)
        upload.is_valid(raise_exception=True)
        author, fields = signed_in_user(request), upload.validated_data
        sent = {
            "name": fields.get("name") or PurePath(fields["file"].name).stem,
            "content": fields["file"].read(),
            "published": fields["published"],
            "attached_source": fields.get("attached_source"),
            "now": self.received_at,
        }
        if "contest" in fields:
            contest = visible_contest(author, fields["contest"])
            submission = submit_to_contest(author, contest, **sent)
        else:
            submission = submissions.submit(author, board=fields["rules"], **sent)
        return _reply(submission, HTTPStatus.CREATED)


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
        return _reply(access.visible_submission(request.user, pk))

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
        return _reply(submission)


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
