"""The editor and upload form."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_http_methods

from arena import access, submissions
from arena.confinement import refusal_of_programs_by
from arena.house import HOUSE_PROGRAMS
from arena.judge import Kind
from arena.limits import configured_limits
from arena.pages.forms import UploadForm
from arena.sizes import too_large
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
@once
def submit(request: HttpRequest, template_id: int | None = None) -> HttpResponse:
    """With `template_id`, the editor opens on that submission's program."""
    if request.method != "POST":
        initial = _starter(request) if template_id is None else _copy_of(request, template_id)
        return _show(request, UploadForm(initial=initial))
    form = UploadForm(request.POST, request.FILES)
    if not form.is_valid():
        return _show(request, form)
    fields = form.cleaned_data
    try:
        submission = submissions.submit(
            signed_in_user(request),
            name=fields["name"],
            board=fields["rules"],
            content=fields["content"],
            published=fields["published"],
            now=timezone.now(),
        )
    except Refusal as refusal:
        # Shown in the form, so that what was typed into the editor is not lost.
        form.add_error(None, refusal.message)
        response = _show(request, form)
        return HttpResponse(response.content, status=refusal.status, headers=refusal.headers)
    return redirect(submission)


def _show(request: HttpRequest, form: UploadForm) -> HttpResponse:
    context = {
        "form": form,
        "starters": [(program, program.source.decode()) for program in HOUSE_PROGRAMS],
        "no_programs": refusal_of_programs_by(signed_in_user(request)),
        "max_bytes": configured_limits().max_file_bytes,
        "too_large": too_large(Kind.PROGRAM, Kind.TREE),
    }
    return render(request, "arena/submit.html", context)


def _starter(request: HttpRequest) -> dict[str, Any]:
    by_slug = {program.slug: program for program in HOUSE_PROGRAMS}
    program = by_slug.get(request.GET.get("starter", ""), HOUSE_PROGRAMS[0])
    return {
        "code": program.source.decode(),
        "rules": request.GET.get("rules", Rulebook.GOLF.value),
        "published": request.GET.get("published") == "on",
        "starter": program.slug,
    }


def _copy_of(request: HttpRequest, submission_id: int) -> dict[str, Any]:
    original = access.visible_submission(request.user, submission_id)
    if not original.is_program or "source" not in access.readable_parts(request.user, original):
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
