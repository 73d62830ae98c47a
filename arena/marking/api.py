"""The organiser's routes. To anyone else they answer 404."""

from django.http import FileResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from arena.contests.api.views import ContestRoute
from arena.contests.visibility import organised_contest
from arena.marking.report import Pair, Report, report_on
from arena.marking.similarity import MAX_PAIRS
from arena.marking.sources import sources_zip
from sitekit.api import refusals


class SimilarPairSerializer(serializers.Serializer[Pair]):
    authors = serializers.SerializerMethodField()
    submissions = serializers.SerializerMethodField(help_text="In the order of `authors`.")
    similarity = serializers.FloatField(min_value=0, max_value=1)

    def get_authors(self, pair: Pair) -> list[str]:
        return [str(pair.first.member), str(pair.second.member)]

    def get_submissions(self, pair: Pair) -> list[int]:
        return [pair.first.program.pk, pair.second.program.pk]


class SimilarityReportSerializer(serializers.Serializer[Report]):
    pairs = SimilarPairSerializer(many=True, help_text=f"Highest first, and {MAX_PAIRS:,} at most.")
    partly_compared = serializers.SerializerMethodField(help_text="Authors of very long programs.")
    not_compared = serializers.SerializerMethodField(help_text="Authors of modules with no source.")

    def get_partly_compared(self, report: Report) -> list[str]:
        return [str(final.member) for final in report.partly_compared]

    def get_not_compared(self, report: Report) -> list[str]:
        return [str(final.member) for final in report.not_compared]


class SimilarView(ContestRoute):
    @extend_schema(
        operation_id="contests_similar",
        summary="List similar programs in your contest",
        description="Members' final programs as things stand. A high score is a lead, not proof.",
        responses={200: SimilarityReportSerializer, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> Response:
        report = report_on(organised_contest(request.user, contest_id))
        return Response(SimilarityReportSerializer(report).data)


class SourcesView(ContestRoute):
    @extend_schema(
        operation_id="contests_sources",
        summary="Download your contest's final programs",
        description="A zip with a folder for each member who has one, as things stand.",
        responses={(200, "application/zip"): OpenApiTypes.BINARY, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> FileResponse:
        return sources_zip(organised_contest(request.user, contest_id))
