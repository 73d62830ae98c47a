from http import HTTPStatus
from pathlib import PurePath
from typing import Any

from django.http import Http404, HttpRequest
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.parsers import MultiPartParser
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena.boards import public_board
from arena.contests.taking_part import submit_to_contest
from arena.contests.visibility import visible_contest
from arena.entries import submissions
from arena.entries.api import newest_first, submission_reply
from arena.entries.serializers import (
    SliceSerializer,
    SubmissionListSerializer,
    SubmissionSerializer,
)
from arena.models import MAX_NAME_LENGTH, Board, Submission
from sitekit.api import refusals
from sitekit.arrivals import arrived_at
from sitekit.users import signed_in_user
from solver.words import Rulebook


@extend_schema_field(OpenApiTypes.BINARY)
class UploadField(serializers.FileField):
    """A file, also in the schema's reference."""


class UploadSerializer(serializers.Serializer[None]):
    file = UploadField(
        help_text="A Python program, a WebAssembly module or a tree. Its content tells which."
    )
    attached_source = UploadField(
        required=False,
        help_text="With a module: one text file for readers, not checked against the module.",
    )
    name = serializers.CharField(
        max_length=MAX_NAME_LENGTH,
        required=False,
        allow_blank=True,
        help_text="Shown on the board. The file's name by default.",
    )
    rules = serializers.CharField(
        default=Rulebook.GOLF.value, allow_blank=True, help_text="A board's name."
    )
    contest = serializers.IntegerField(
        required=False, help_text="A contest's id. Its rules then apply, whatever `rules` says."
    )
    published = serializers.BooleanField(default=False, help_text="Let anyone read the source.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        # An empty value is usually a script's unset variable. If it were ignored, a contest's
        # program would go to a public board.
        if self.initial_data.get("contest") == "":
            raise serializers.ValidationError({"contest": "Give a contest's id, or leave it out."})
        return attrs

    def validate_rules(self, name: str) -> Board:
        try:
            return public_board(name or Rulebook.GOLF.value)
        except Http404 as unknown:
            raise serializers.ValidationError(str(unknown), "invalid_choice") from None


@extend_schema(tags=["submissions"])
class SubmissionsView(APIView):
    permission_classes = [IsAuthenticated]
    parser_classes = [MultiPartParser]

    def setup(self, request: HttpRequest, *args: Any, **kwargs: Any) -> None:
        super().setup(request, *args, **kwargs)
        # Noted before the token is checked and the file is read, so that neither makes the upload
        # miss a deadline.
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
        return submission_reply(submission, HTTPStatus.CREATED)
