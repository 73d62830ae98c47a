"""The editor and upload form."""

from datetime import datetime
from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from arena.contests.taking_part import submit_to_contest
from arena.contests.terms import what_it_takes
from arena.entries import access, submissions
from arena.entries.sizes import (
    attached_source_too_large,
    max_attached_bytes,
    too_large_for_any_kind,
)
from arena.house import HOUSE_PROGRAMS
from arena.house.starters import STARTERS
from arena.models import Submission
from arena.models.contests import Contest, Stage
from arena.queue.confinement import refusal_of_programs_by
from arena.queue.limits import configured_limits
from arena.submitting.destinations import (
    choice_of,
    contest_numbered,
    open_contests,
    require_contest,
)
from arena.submitting.forms import UploadForm
from sitekit.arrivals import arrived_at
from sitekit.drafts import keeps_draft
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user
from solver.words import Rulebook

WOULD_BE_CORRUPTED = (
    "This program holds bytes that the editor would change, so it is not opened here. "
    "Download its source, edit that, and choose it as a file."
)


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@keeps_draft
def submit(request: HttpRequest, template_id: int | None = None) -> HttpResponse:
    """With `template_id`, the editor opens on that submission's program, and in its contest."""
    # Read before `once` waits for the database, so that the wait cannot cost a deadline.
    now = arrived_at(request)
    author = signed_in_user(request)
    number = _contest_asked_for(request, template_id)
    contest = contest_numbered(author, number)
    if request.method == "POST":
        return _receive(request, contest, now)
    if "contest" in request.GET:
        contest = contest or require_contest(author, number)
    initial = _starter(request, contest) if template_id is None else _copy_of(request, template_id)
    if number:
        initial["rules"] = _round_to_enter(author, contest, now) if contest else ""
    return _show(request, UploadForm(initial=initial, author=author, now=now), contest, now)


@once
def _receive(request: HttpRequest, contest: Contest | None, now: datetime) -> HttpResponse:
    author, sent = signed_in_user(request), request.POST.copy()
    if contest:
        sent.setdefault("rules", choice_of(contest))
    form = UploadForm(sent, request.FILES, author=author, now=now)
    if not form.is_valid():
        return _show(request, form, contest, now)
    place = form.cleaned_data["rules"]
    fields = ("name", "content", "published", "attached_source")
    upload = {field: form.cleaned_data[field] for field in fields}
    try:
        if isinstance(place, Contest):
            return redirect(submit_to_contest(author, place, **upload, now=now))
        return redirect(submissions.submit(author, board=place, **upload, now=now))
    except Refusal as refusal:
        # Shown in the form, so that what was typed into the editor is not lost.
        form.add_error(None, refusal.message)
        if isinstance(place, Contest):  # If its round has closed meanwhile, offer the next.
            sent["rules"] = _round_to_enter(author, place, now)
        response = _show(request, form, contest, now)
        return HttpResponse(response.content, status=refusal.status, headers=refusal.headers)


def _contest_asked_for(request: HttpRequest, template_id: int | None) -> str:
    if template_id is None:
        return request.GET.get("contest", "")
    original = Submission.objects.visible_to(request.user).filter(pk=template_id)
    return str(original.values_list("board__contest", flat=True).first() or "")


def _round_to_enter(author: User, contest: Contest, now: datetime) -> str:
    """The form's choice for this contest: its open round if it has one, or else the round given."""
    rounds = open_contests(author, now).filter(series=contest.series_id)
    return choice_of(rounds.first() or contest)


def _show(
    request: HttpRequest, form: UploadForm, contest: Contest | None, now: datetime
) -> HttpResponse:
    context: dict[str, Any] = {
        "form": form,
        "starters": [(program, program.source.decode()) for program in HOUSE_PROGRAMS],
        "no_programs": refusal_of_programs_by(signed_in_user(request)),
        "max_bytes": configured_limits().max_file_bytes,
        "too_large": too_large_for_any_kind(),
        "max_attached_bytes": max_attached_bytes(),
        "attached_too_large": attached_source_too_large(),
        # Browsers hold drafts under this name from when it had the round's number. Migration 0015
        # gave each series the number of its latest round, so those still open.
        "draft_of_contest": contest and f"contest{contest.series_id}",
    }
    if contest and contest.stage_for(request.user.pk, now) not in (Stage.UPCOMING, Stage.OPEN):
        context["closed_contest"] = contest
    elif contest and form["rules"].value() == choice_of(contest):
        form.keep_to_its_contest(contest.allowed_runtimes)
        practice = contest.practice_board
        context |= {
            "contest": contest,
            "is_upcoming": contest.stage(now) is Stage.UPCOMING,
            "deadline": contest.deadline_for(request.user.pk),
            "practice": practice,
            "module_starters": [each for each in STARTERS if each.makes_a_module],
            "what_it_takes": what_it_takes(practice),
        }
    return render(request, "arena/submitting/submit.html", context)


def _starter(request: HttpRequest, contest: Contest | None) -> dict[str, Any]:
    by_slug = {program.slug: program for program in HOUSE_PROGRAMS}
    program = by_slug.get(request.GET.get("starter", ""), HOUSE_PROGRAMS[0])
    organisers = contest.series.starter if contest and "starter" not in request.GET else ""
    return {
        "code": organisers or program.source.decode(),
        "rules": request.GET.get("rules", Rulebook.GOLF.value),
        "published": request.GET.get("published") == "on",
        "starter": "" if organisers else program.slug,
    }


def _copy_of(request: HttpRequest, submission_id: int) -> dict[str, Any]:
    original = access.visible_submission(request.user, submission_id)
    is_python = original.is_program and not original.is_module
    if not is_python or "source" not in access.readable_parts(request.user, original):
        raise Http404
    is_own = access.is_author(request.user, original)
    initial: dict[str, Any] = {"rules": original.board_id, "name": original.name if is_own else ""}
    if is_own and original.published:
        initial["published"] = True
    if original.source.survives_editing:
        initial["code"] = original.source.text
    else:
        messages.warning(request, WOULD_BE_CORRUPTED)
    return initial
