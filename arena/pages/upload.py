"""The editor and upload form."""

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
from sitekit.refusals import Refusal
from sitekit.users import signed_in_user
from solver.words import Rulebook


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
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
            rulebook=Rulebook(fields["rules"]),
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
        "starters": HOUSE_PROGRAMS,
        "no_programs": refusal_of_programs_by(signed_in_user(request)),
        "max_bytes": configured_limits().max_file_bytes,
        "too_large": too_large(Kind.PROGRAM, Kind.TREE),
    }
    return render(request, "arena/submit.html", context)


def _starter(request: HttpRequest) -> dict[str, str]:
    by_slug = {program.slug: program for program in HOUSE_PROGRAMS}
    program = by_slug.get(request.GET.get("starter", ""), HOUSE_PROGRAMS[0])
    rules = request.GET.get("rules", Rulebook.GOLF.value)
    return {"code": program.source.decode(), "rules": rules, "starter": program.slug}


def _copy_of(request: HttpRequest, submission_id: int) -> dict[str, str]:
    original = access.visible_submission(request.user, submission_id)
    if not original.is_program or "source" not in access.readable_parts(request.user, original):
        raise Http404
    name = original.name if access.is_author(request.user, original) else ""
    return {"code": original.source.text, "rules": original.rulebook, "name": name}
