"""Finding, making and reading contests, and taking part."""

from http import HTTPStatus

from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.parsers import JSONParser
from rest_framework.permissions import IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from arena.contests import files, organising, taking_part
from arena.contests.api import replies, requests
from arena.contests.carrying import note_visit
from arena.contests.editing import edit_contest
from arena.contests.standings import house_entries_of, line_to_reach_in, standings_of
from arena.contests.visibility import organised_contest, visible_contest
from arena.entries import access
from arena.entries.api import newest_first
from arena.entries.serializers import SliceSerializer, SubmissionListSerializer
from arena.models import Submission
from arena.models.contests import Contest
from sitekit.api import refusals
from sitekit.users import signed_in_user


@extend_schema(tags=["contests"])
class ContestRoute(APIView):
    permission_classes = [IsAuthenticatedOrReadOnly]
    parser_classes = [JSONParser]

    def reply(self, contest: Contest, status: HTTPStatus = HTTPStatus.OK) -> Response:
        context = {"reader": self.request.user, "now": timezone.now()}
        return Response(replies.ContestSerializer(contest, context=context).data, status)


class ContestsView(ContestRoute):
    @extend_schema(
        operation_id="contests_list",
        summary="List contests",
        description="The public ones, and those that you organise or have joined. Newest first.",
        parameters=[SliceSerializer],
        responses={200: replies.ContestListSerializer, **refusals(400, 401)},
    )
    def get(self, request: Request) -> Response:
        query = SliceSerializer(data=request.query_params)
        query.is_valid(raise_exception=True)
        offset, limit = query.validated_data["offset"], query.validated_data.get("limit")
        contests = Contest.objects.visible_to(request.user).order_by("-pk")
        rows = {"count": contests.count(), "results": contests[offset:][:limit]}
        context = {"reader": request.user, "now": timezone.now()}
        return Response(replies.ContestListSerializer(rows, context=context).data)

    @extend_schema(
        operation_id="contests_create",
        summary="Make a contest",
        description="Needs the permission to add contests.",
        request=requests.NewContestSerializer,
        responses={201: replies.ContestSerializer, **refusals(400, 401, 403, 409, 413, 415)},
    )
    def post(self, request: Request) -> Response:
        organising.check_may_organise(organiser := signed_in_user(request))
        wishes, now = requests.NewContestSerializer(data=request.data), timezone.now()
        wishes.is_valid(raise_exception=True)
        zone, starter = wishes.validated_data["time_zone"], wishes.validated_data["starter"]
        contest = organising.make_contest(
            organiser, wishes.draft(now), now, wishes.own_lists(), time_zone=zone, starter=starter
        )
        return self.reply(contest, HTTPStatus.CREATED)


class ContestView(ContestRoute):
    @extend_schema(
        operation_id="contests_read",
        summary="Read a contest",
        responses={200: replies.ContestSerializer, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> Response:
        contest = visible_contest(request.user, contest_id)
        note_visit(request.user, contest)
        return self.reply(contest)

    @extend_schema(
        operation_id="contests_move_deadline",
        summary="Edit your contest, or move its deadline",
        description="Earlier rounds that are final keep their name and description.",
        request=requests.ContestChangeSerializer,
        responses={200: replies.ContestSerializer, **refusals(400, 401, 403, 404, 409, 413, 415)},
    )
    def patch(self, request: Request, contest_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        change = requests.ContestChangeSerializer(data=request.data)
        change.is_valid(raise_exception=True)
        texts = dict(change.validated_data)
        closes_at = texts.pop("closes_at", None)
        with transaction.atomic():
            edit_contest(contest, **texts)
            if closes_at:
                organising.move_deadline(contest, closes_at, timezone.now())
        return self.reply(contest)

    @extend_schema(
        operation_id="contests_delete",
        summary="Delete your contest",
        description="This round goes for good, with its programs and results. "
        "If it is the only one, so does the roster.",
        responses={204: None, **refusals(401, 403, 404, 409)},
    )
    def delete(self, request: Request, contest_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        organising.check_may_delete(signed_in_user(request), contest)
        organising.delete_contest(contest)
        return Response(status=HTTPStatus.NO_CONTENT)


class JoinByInvitationView(ContestRoute):
    @extend_schema(
        operation_id="contests_join_by_invitation",
        summary="Join a contest by its invitation",
        description="Joining twice is joining once.",
        request=requests.ContestInvitationSerializer,
        responses={200: replies.ContestSerializer, **refusals(400, 401, 403, 404, 409, 413, 415)},
    )
    def post(self, request: Request) -> Response:
        invitation = requests.ContestInvitationSerializer(data=request.data)
        invitation.is_valid(raise_exception=True)
        contest = taking_part.invited_to(invitation.validated_data["invite_code"])
        taking_part.join(signed_in_user(request), contest, timezone.now())
        return self.reply(contest)


class JoinView(ContestRoute):
    @extend_schema(
        operation_id="contests_join",
        summary="Join a public contest",
        description="Uploading a program to it joins it too.",
        request=None,
        responses={200: replies.ContestSerializer, **refusals(401, 403, 404, 409)},
    )
    def post(self, request: Request, contest_id: int) -> Response:
        contest = visible_contest(request.user, contest_id)
        taking_part.join(signed_in_user(request), contest, timezone.now())
        return self.reply(contest)


class StandingsView(ContestRoute):
    @extend_schema(
        operation_id="contests_standings",
        summary="Read a contest's standings",
        description="On the practice list until it is final, and then on the sealed one.",
        responses={200: replies.ContestStandingsSerializer, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> Response:
        return _standings(visible_contest(request.user, contest_id))


class FinalProgramView(ContestRoute):
    @extend_schema(
        operation_id="contests_choose_final",
        summary="Choose your final program",
        description="The reply is the practice standings, where it now stands for you.",
        request=requests.FinalProgramSerializer,
        responses={
            200: replies.ContestStandingsSerializer,
            **refusals(400, 401, 403, 404, 409, 413, 415),
        },
    )
    def put(self, request: Request, contest_id: int) -> Response:
        user = signed_in_user(request)
        contest = visible_contest(user, contest_id)
        choice = requests.FinalProgramSerializer(data=request.data)
        choice.is_valid(raise_exception=True)
        chosen_id = choice.validated_data["submission"]
        program = access.own_submission(user, chosen_id) if chosen_id else None
        taking_part.choose_final(user, contest, program, timezone.now())
        return _standings(contest)


def _standings(contest: Contest) -> Response:
    table = {
        "sealed": contest.is_final,
        "results": [standing for standing in standings_of(contest) if standing.verdict],
        "house": [entry for entry in house_entries_of(contest) if entry.is_program],
        "goal": line_to_reach_in(contest),
    }
    return Response(replies.ContestStandingsSerializer(table).data)


class SubmissionsView(ContestRoute):
    @extend_schema(
        operation_id="contests_submissions",
        summary="List a contest's submissions",
        description="Your own, and every entry once it is final. The organiser gets them all.",
        parameters=[SliceSerializer],
        responses={200: SubmissionListSerializer, **refusals(400, 401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> Response:
        contest = visible_contest(request.user, contest_id)
        shown = Submission.objects.visible_to(request.user).filter(board__contest=contest)
        return newest_first(request, shown)


class WordsView(ContestRoute):
    @extend_schema(
        operation_id="contests_words",
        summary="Download a contest's answers or guesses",
        description="One word a line, in UTF-8. The sealed files appear once it is final.",
        parameters=[OpenApiParameter("part", str, "path", enum=files.WORD_FILES)],
        responses={(200, "text/plain"): str, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int, part: str) -> HttpResponse:
        return files.word_file(request.user, contest_id, part)
