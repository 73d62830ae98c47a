"""A member's forms: joining, and choosing a final program."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from arena.contests import taking_part
from arena.contests.pages.forms import FinalForm
from arena.contests.visibility import visible_contest
from arena.models import Submission
from arena.models.contests import Contest
from sitekit.repeats import once
from sitekit.users import signed_in_user


@never_cache
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    contest = taking_part.invited_to(code)
    member = contest.members.filter(user=request.user.pk or 0).first()
    if member and not member.removed:
        return redirect(contest)
    if request.method == "POST" and request.user.is_authenticated:
        return _join(request, contest)
    context = {"contest": contest, "member": member, "stage": contest.stage(timezone.now())}
    return render(request, "arena/contests/invitation.html", context)


@require_POST
@once
def join(request: HttpRequest, contest_id: int) -> HttpResponse:
    return _join(request, visible_contest(request.user, contest_id))


@require_POST
@once
def choose(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = visible_contest(request.user, contest_id)
    user, form = signed_in_user(request), FinalForm(request.POST)
    if not form.is_valid():
        raise Http404
    chosen = form.cleaned_data["program"]
    program = None if chosen is None else get_object_or_404(Submission.objects.of(user), pk=chosen)
    taking_part.choose_final(user, contest, program, timezone.now())
    messages.success(request, f"Your final program is {program or 'your best accepted one'}.")
    return redirect(contest)


def _join(request: HttpRequest, contest: Contest) -> HttpResponse:
    taking_part.join(signed_in_user(request), contest, timezone.now())
    messages.success(request, f"You are a member of {contest}.")
    return redirect(contest)
