"""The organiser's roster, and the page behind a personal link."""

from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Exists, OuterRef
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from arena.contests.roster import rows
from arena.contests.roster.files import MAX_ROSTER_BYTES, MAX_ROSTER_ROWS, read_roster
from arena.contests.visibility import organised_contest
from arena.models.contests import Contest
from sitekit.csv_files import csv_response, for_spreadsheets
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user

_PAGE_SIZE = 100


class RosterForm(forms.Form):
    file = forms.FileField(
        label="Roster file",
        help_text="A CSV with identifier, name and e-mail, as your LMS or spreadsheet saves it: "
        f"up to {MAX_ROSTER_ROWS:,} people and {MAX_ROSTER_BYTES:,} bytes. "
        "Another upload adds and updates, and removes nobody.",
    )


@never_cache
@once
def roster(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    form = RosterForm(request.POST, request.FILES) if request.method == "POST" else RosterForm()
    if form.is_valid():
        try:
            people, notes = read_roster(form.cleaned_data["file"].read(MAX_ROSTER_BYTES + 1))
            change = rows.add_to_roster(contest.series, people)
        except Refusal as refusal:
            form.add_error("file", refusal.message)
        else:
            counts = "Added: {added}. Updated: {updated}. Unchanged: {unchanged}."
            messages.success(request, counts.format(**change._asdict()))
            for note in notes:
                messages.info(request, note)
            return redirect("arena:contest_roster", contest.pk)
    context = {"contest": contest, "form": form} | _listing(request, contest)
    return render(request, "arena/contests/roster.html", context)


def _listing(request: HttpRequest, contest: Contest) -> dict[str, Any]:
    """Those who have not joined come first."""
    listed = contest.series.roster.select_related("user")
    removed = contest.members.filter(user=OuterRef("user"), removed=True)
    tied = listed.filter(pk=OuterRef("pk"), user__isnull=False)
    ordered = listed.annotate(removed=Exists(removed)).order_by(Exists(tied), "name", "identifier")
    page = Paginator(ordered, _PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "page": page,
        "rows": [(row, request.build_absolute_uri(row.get_absolute_url())) for row in page],
        "missing": listed.filter(user=None).count(),
    }


@require_safe
@never_cache
def links(request: HttpRequest, contest_id: int) -> HttpResponse:
    """For a mail merge."""
    contest = organised_contest(request.user, contest_id)
    lines = (
        (
            *(row.identifier, row.name, row.email),
            request.build_absolute_uri(row.get_absolute_url()),
            row.user and row.user.get_username(),
        )
        for row in contest.series.roster.select_related("user").order_by("pk")
    )
    header = ("identifier", "name", "email", "link", "account")
    return for_spreadsheets(csv_response(f"contest-{contest.pk}-links.csv", header, lines))


@require_POST
@once
def untie(request: HttpRequest, contest_id: int, row_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    row = get_object_or_404(contest.series.roster, pk=row_id)
    rows.untie(row)
    messages.success(request, f"{row} is tied to no account, and has a new link.")
    return redirect("arena:contest_roster", contest.pk)


@require_POST
@once
def remove(request: HttpRequest, contest_id: int, row_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    row = get_object_or_404(contest.series.roster, pk=row_id)
    rows.remove_row(row)
    messages.success(request, f"{row} is off the roster.")
    return redirect("arena:contest_roster", contest.pk)


@never_cache
def personal_link(request: HttpRequest, code: str) -> HttpResponse:
    """Opening it ties nothing, since mail scanners open links too."""
    row, now = rows.row_of_link(code), timezone.now()
    if request.method == "POST" and request.user.is_authenticated:
        contest = rows.join_by_personal_link(signed_in_user(request), code, now)
        messages.success(request, f"You are a member of {contest}, as {row}.")
        return redirect(contest)
    contest = row.series.latest_round
    member = contest.members.filter(user=request.user.pk or 0).first()
    if member and not member.removed and member.user_id == row.user_id:
        return redirect(contest)
    if reason := rows.why_not_theirs(row, request.user.pk):
        return render(request, "arena/contests/used_link.html", {"reason": reason})
    context = {"contest": contest, "member": member, "stage": contest.stage(now), "row": row}
    return render(request, "arena/contests/invitation.html", context)
