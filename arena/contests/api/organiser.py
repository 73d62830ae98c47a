"""The organiser's own routes. To anyone else they answer 404."""

from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from arena.contests import files, organising
from arena.contests.api.replies import (
    ContestMemberListSerializer,
    ContestMemberSerializer,
    ContestSerializer,
)
from arena.contests.api.requests import ContestDeadlineSerializer
from arena.contests.api.views import ContestRoute
from arena.contests.extensions import set_own_deadline
from arena.contests.visibility import organised_contest
from sitekit.api import refusals


class CloseView(ContestRoute):
    @extend_schema(
        operation_id="contests_close",
        summary="Close your contest now",
        description="Members' later deadlines end too.",
        request=None,
        responses={200: ContestSerializer, **refusals(401, 403, 404, 409)},
    )
    def post(self, request: Request, contest_id: int) -> Response:
        contest, now = organised_contest(request.user, contest_id), timezone.now()
        organising.move_deadline(contest, now, now)
        return self.reply(contest)


class StopRepeatingView(ContestRoute):
    @extend_schema(
        operation_id="contests_stop_repeating",
        summary="Stop your contest repeating",
        description="The reply is the round that is now the last.",
        request=None,
        responses={200: ContestSerializer, **refusals(401, 403, 404)},
    )
    def post(self, request: Request, contest_id: int) -> Response:
        return self.reply(organising.stop_repeating(organised_contest(request.user, contest_id)))


class InvitationView(ContestRoute):
    @extend_schema(
        operation_id="contests_renew_invitation",
        summary="Renew your contest's invitation",
        description="The old code stops working. Members stay.",
        request=None,
        responses={200: ContestSerializer, **refusals(401, 403, 404)},
    )
    def post(self, request: Request, contest_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        organising.renew_invitation(contest)
        return self.reply(contest)


class MembersView(ContestRoute):
    @extend_schema(
        operation_id="contests_members",
        summary="List your contest's members",
        responses={200: ContestMemberListSerializer, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        members = contest.members.present().exclude(user=None).select_related("user").order_by("pk")
        listing = {"count": len(members), "results": members}
        return Response(ContestMemberListSerializer(listing).data)


class MemberView(ContestRoute):
    @extend_schema(
        operation_id="contests_remove_member",
        summary="Remove a member of your contest",
        description="They cannot join again.",
        responses={204: None, **refusals(401, 403, 404, 409)},
    )
    def delete(self, request: Request, contest_id: int, member_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        organising.remove_member(get_object_or_404(contest.members.all(), pk=member_id))
        return Response(status=HTTPStatus.NO_CONTENT)


class MemberDeadlineView(ContestRoute):
    @extend_schema(
        operation_id="contests_set_member_deadline",
        summary="Give a member a later deadline",
        description="The sealed list stays shut until the last deadline.",
        request=ContestDeadlineSerializer,
        responses={200: ContestMemberSerializer, **refusals(400, 401, 403, 404, 409, 413, 415)},
    )
    def put(self, request: Request, contest_id: int, member_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        member = get_object_or_404(contest.members.exclude(user=None), pk=member_id)
        change = ContestDeadlineSerializer(data=request.data)
        change.is_valid(raise_exception=True)
        set_own_deadline(member, change.validated_data["closes_at"], timezone.now())
        return Response(ContestMemberSerializer(member).data)

    @extend_schema(
        operation_id="contests_clear_member_deadline",
        summary="Take back a member's later deadline",
        responses={204: None, **refusals(401, 403, 404, 409)},
    )
    def delete(self, request: Request, contest_id: int, member_id: int) -> Response:
        contest = organised_contest(request.user, contest_id)
        member = get_object_or_404(contest.members.all(), pk=member_id)
        set_own_deadline(member, None, timezone.now())
        return Response(status=HTTPStatus.NO_CONTENT)


class ResultsView(ContestRoute):
    @extend_schema(
        operation_id="contests_results",
        summary="Download your contest's results",
        description="Once it is final: a CSV file with a row for each member.",
        responses={(200, "text/csv"): str, **refusals(401, 404)},
    )
    def get(self, request: Request, contest_id: int) -> HttpResponse:
        return files.results_csv(request.user, contest_id)
