"""Contests for admins. Nothing here reads a seal, so no page of it can show the sealed words."""

from typing import Any

from django.contrib import admin
from django.contrib.messages import WARNING
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join

from arena.contests.organising import (
    HOUSE_CONTEST_STAYS,
    delete_contest,
    move_deadline,
    stop_repeating,
)
from arena.models import RUNTIME_LABELS, Submission
from arena.models.contests import Contest
from sitekit.admin import NoAdding
from sitekit.refusals import Refusal


@admin.register(Contest)
class ContestAdmin(NoAdding, admin.ModelAdmin[Contest]):
    """Contests are made and run on their own pages, so fields are read-only here."""

    list_display = [
        *("__str__", "by", "public", "stage_now", "closes_at", "repeat", "member_count", "queue")
    ]
    list_filter = ["public", "by_the_house", "repeat"]
    list_select_related = ["organiser"]
    search_fields = ["name", "organiser__username"]
    actions = ["close_now", "end_repeating"]
    fieldsets = [
        (None, {"fields": ["name", "description", "by", "public", "repeat", "round_number"]}),
        ("Time", {"fields": ["stage_now", "opens_at", "closes_at", "unsealed_at", "published_at"]}),
        ("Rules", {"fields": ["rulebook", "hard_mode", "rank_by", "coach_allowed", "takes"]}),
        ("Limits", {"fields": ["cpu_seconds", "max_program_bytes", "max_fuel"]}),
        ("Words", {"fields": ["word_list", "drawn", "size", "commitment"]}),
        ("Taking part", {"fields": ["queue", "member_names"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Contest]:
        unfinished = Submission.objects.unfinished().filter(board__contest=OuterRef("pk"))
        waiting = unfinished.values("board__contest").annotate(count=Count("pk")).values("count")
        present = Count("members", filter=Q(members__removed=False))
        return super().get_queryset(request).annotate(present=present, waiting=Subquery(waiting))

    @admin.display(description="runtimes")
    def takes(self, contest: Contest) -> str:
        return ", ".join(RUNTIME_LABELS[runtime] for runtime in contest.allowed_runtimes)

    def has_change_permission(self, request: HttpRequest, obj: Contest | None = None) -> bool:
        # The form is read-only, since saving it could overwrite what the scheduler wrote while
        # closing the contest. Admin actions still work: Django checks them with no object.
        return obj is None and super().has_change_permission(request)

    def has_delete_permission(self, request: HttpRequest, obj: Contest | None = None) -> bool:
        return not (obj and obj.by_the_house) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """A summary, since Django's lists every related row and needs a permission for each."""
        sent = Submission.objects.filter(board__contest__in=[contest.pk for contest in objs])
        counts = {"contests": len(objs), "submissions": sent.count()}
        kept = [f"{each}: {HOUSE_CONTEST_STAYS}" for each in objs if each.by_the_house]
        return [str(contest) for contest in objs], counts, set(), kept

    def delete_model(self, request: HttpRequest, obj: Contest) -> None:
        delete_contest(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Contest]) -> None:
        for contest in queryset:
            delete_contest(contest)

    @admin.display(description="organiser", ordering="organiser__username")
    def by(self, contest: Contest) -> object:
        return "The house" if contest.by_the_house else contest.organiser

    @admin.display(description="stage")
    def stage_now(self, contest: Contest) -> str:
        return contest.stage(timezone.now()).value

    @admin.display(description="members", ordering="present")
    def member_count(self, contest: Any) -> int:
        return int(contest.present)

    @admin.display(description="members")
    def member_names(self, contest: Contest) -> str:
        members = contest.members.select_related("user").order_by("user__username")
        rows = ((member, " (removed)" if member.removed else "") for member in members)
        return format_html_join(", ", "<bdi>{}</bdi>{}", rows) or "None"

    @admin.display(description="queue")
    def queue(self, contest: Any) -> str:
        return format_html(
            '<a href="{0}{2}">{3} waiting for a verdict</a> · <a href="{1}{2}">jobs</a>',
            reverse("admin:arena_submission_changelist"),
            reverse("admin:arena_job_changelist"),
            f"?board__contest__id__exact={contest.pk}",
            contest.waiting or 0,
        )

    @admin.action(description="Close now", permissions=["change"])
    def close_now(self, request: HttpRequest, chosen: QuerySet[Contest]) -> None:
        for contest in chosen:
            now = timezone.now()
            try:
                move_deadline(contest, now, now)
            except Refusal as refusal:
                self.message_user(request, f"{contest}: {refusal.message}", WARNING)
                continue
            self.log_change(request, contest, "Closed.")
            sequel = " It repeats, so another round will open." if contest.repeat else ""
            self.message_user(request, f"{contest} is closed.{sequel}")

    @admin.action(description="End repeating", permissions=["change"])
    def end_repeating(self, request: HttpRequest, chosen: QuerySet[Contest]) -> None:
        for last in dict.fromkeys(stop_repeating(contest) for contest in chosen):
            self.log_change(request, last, "Made the last round.")
            self.message_user(request, f"No round will follow {last}.")
