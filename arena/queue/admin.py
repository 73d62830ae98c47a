from typing import Any

from django.contrib import admin
from django.contrib.messages import WARNING
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from arena.models import Job
from arena.queue.jobs.asking import run_again
from sitekit.admin import NoAdding


class OutsideContestsFilter(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> Any:
        return field.get_choices(include_blank=False, limit_choices_to={"contest": None})


# For rows that belong to a board.
BOARD_FILTERS = (("board", OutsideContestsFilter), "board__contest")


@admin.register(Job)
class JobAdmin(NoAdding, admin.ModelAdmin[Job]):
    list_display = ["__str__", "status", "outcome", "tries", "cpu_seconds", "queued_at"]
    list_filter = ["status", "outcome", "kind", *BOARD_FILTERS]
    exclude = ["lease_token", "lease_expires_at"]
    actions = ["again"]

    def has_change_permission(self, request: HttpRequest, obj: Job | None = None) -> bool:
        # The form is read-only, since saving it could overwrite what a worker has just written.
        # Admin actions still work: Django checks them with no object.
        return obj is None and super().has_change_permission(request)

    @admin.action(description="Run again", permissions=["change"])
    def again(self, request: HttpRequest, chosen: QuerySet[Job]) -> None:
        queued = [job for job in chosen if run_again(job, timezone.now())]
        for job in queued:
            self.log_change(request, job, "Queued to run again.")
        self.message_user(request, f"Queued to run again: {len(queued)}.")
        if left_alone := len(chosen) - len(queued):
            message = f"Left alone, being finished or still in the queue: {left_alone}."
            self.message_user(request, message, WARNING)
