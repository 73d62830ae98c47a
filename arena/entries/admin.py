from typing import Any

from django.contrib import admin
from django.contrib.messages import INFO, WARNING
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from arena.entries import submissions
from arena.models import Submission
from arena.queue.admin import BOARD_FILTERS
from arena.queue.figures import queue_figures
from sitekit.admin import NoAdding
from solver.histograms import format_histogram


@admin.register(Submission)
class SubmissionAdmin(NoAdding, admin.ModelAdmin[Submission]):
    """Verdicts are the judge's alone, so every field is read-only and actions do the rest."""

    list_display = [
        "name",
        "by",
        "entered_in",
        "kind",
        "runtime",
        "status",
        "verdict",
        "result",
        "size_bytes",
        "on_the_board",
        "created_at",
    ]
    list_filter = ["status", "verdict", *BOARD_FILTERS, "kind", "runtime", "hidden", "withdrawn"]
    list_select_related = ["author", "board__contest"]
    search_fields = ["name", "author__username"]
    actions = ["hide", "show", "rejudge"]
    fieldsets = [
        (None, {"fields": ["name", "by", "entered_in", "created_at"]}),
        ("File", {"fields": ["kind", "runtime", "size_bytes"]}),
        ("Verdict", {"fields": ["verdict", "ruling", "result", "mean", "cpu_seconds", "fuel"]}),
        ("Visibility", {"fields": ["published", "withdrawn", "hidden"]}),
        ("Queue", {"fields": ["status", "tries", "queued_at", "started_at", "finished_at"]}),
    ]

    def has_change_permission(self, request: HttpRequest, obj: Submission | None = None) -> bool:
        # The form is read-only, since saving it could overwrite what a worker has just written.
        # Admin actions still work: Django checks them with no object.
        return obj is None and super().has_change_permission(request)

    def changelist_view(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> HttpResponse:
        context = {"title": "Submissions", "queue": queue_figures(timezone.now())}
        return super().changelist_view(request, context | (extra_context or {}))

    @admin.display(description="author", ordering="author__username")
    def by(self, submission: Submission) -> str:
        return submission.author_name

    @admin.display(description="board", ordering="board")
    def entered_in(self, submission: Submission) -> str:
        return submission.board.title

    @admin.display(description="message")
    def ruling(self, submission: Submission) -> str:
        if submission.board.sealed and submission.board.awaits_its_contest:
            return "Shown once the contest is final, since it may name sealed words."
        return submission.message

    @admin.display(description="histogram", ordering="rank_key")
    def result(self, submission: Submission) -> str | None:
        return format_histogram(submission.counts) if submission.is_accepted else None

    @admin.display(boolean=True)
    def on_the_board(self, submission: Submission) -> bool:
        return submission.is_entry

    @admin.action(description="Hide from the boards", permissions=["change"])
    def hide(self, request: HttpRequest, chosen: QuerySet[Submission]) -> None:
        self._report(request, self._set_hidden(chosen, hidden=True), "Hidden")

    @admin.action(description="Show on the boards again", permissions=["change"])
    def show(self, request: HttpRequest, chosen: QuerySet[Submission]) -> None:
        changed = self._set_hidden(chosen, hidden=False)
        self._report(request, [each for each in changed if each.is_entry], "Shown again")
        if still_off := [each for each in changed if not each.is_entry]:
            deed = "No longer hidden, but on no board, being withdrawn or not accepted"
            self._report(request, still_off, deed, WARNING)

    @admin.action(description="Judge again", permissions=["change"])
    def rejudge(self, request: HttpRequest, chosen: QuerySet[Submission]) -> None:
        queued = [each for each in chosen if submissions.rejudge(each, timezone.now())]
        self._report(request, queued, "Queued to be judged again")
        if left_alone := len(chosen) - len(queued):
            self.message_user(request, f"Left alone, being withdrawn: {left_alone}.", WARNING)

    def _set_hidden(self, chosen: QuerySet[Submission], hidden: bool) -> list[Submission]:
        changed = list(chosen.exclude(hidden=hidden))
        for submission in changed:
            submissions.set_hidden(submission, hidden)
        return changed

    def _report(
        self, request: HttpRequest, changed: list[Submission], deed: str, level: int = INFO
    ) -> None:
        for submission in changed:
            self.log_change(request, submission, f"{deed}.")
        self.message_user(request, f"{deed}: {len(changed)}.", level)
