"""An organiser's pages that each make one change: editing, a member's deadline, deleting."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.views.decorators.cache import never_cache

from arena.contests import organising
from arena.contests.editing import edit_contest
from arena.contests.extensions import set_own_deadline
from arena.contests.pages.forms import FIELD_AT_FAULT, DeadlineForm, EditForm
from arena.contests.visibility import organised_contest
from arena.models import Submission
from sitekit.drafts import keeps_draft
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user


@keeps_draft
@once
def edit(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    series, latest = contest.series, contest.series.latest_round
    initial = {"name": latest.name, "description": latest.description, "starter": series.starter}
    form = EditForm(request.POST if request.method == "POST" else None, initial=initial)
    if form.is_valid():
        try:
            edit_contest(contest, **form.cleaned_data)
        except Refusal as refusal:
            form.add_error(FIELD_AT_FAULT.get(refusal.code), refusal.message)
        else:
            messages.success(request, "Your changes are saved.")
            return redirect(latest)
    return render(request, "arena/contests/edit.html", {"contest": latest, "form": form})


@never_cache
@once
def extend(request: HttpRequest, contest_id: int, user_id: int) -> HttpResponse:
    contest, now = organised_contest(request.user, contest_id), timezone.now()
    member = get_object_or_404(contest.members, user__pk=user_id)
    if "clear" in request.POST:
        set_own_deadline(member, None, now)
        messages.success(request, f"{member} has the same deadline as everyone else.")
        return redirect("arena:organise_contest", contest.pk)
    form = DeadlineForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            set_own_deadline(member, form.cleaned_data["closes_at"], now)
        except Refusal as refusal:
            form.add_error("closes_at", refusal.message)
        else:
            messages.success(request, f"{member} has a later deadline.")
            return redirect("arena:organise_contest", contest.pk)
    context = {"contest": contest, "member": member, "form": form}
    return render(request, "arena/contests/extend.html", context)


@never_cache
@once
def delete(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    organising.check_may_delete(signed_in_user(request), contest)
    if request.method == "POST":
        if "confirmed" not in request.POST:
            raise Refusal("not_confirmed", "Tick the box to confirm that it is to be deleted.")
        if "every_round" in request.POST:
            organising.delete_every_round(contest)
            messages.success(request, f"Every round of {contest.name} is deleted.")
        else:
            organising.delete_contest(contest)
            messages.success(request, f"{contest} is deleted.")
        return redirect("arena:contests")
    sent = Submission.objects.filter(board__contest=contest, board__sealed=False)
    context = {
        "contest": contest,
        "members": contest.members.present().count(),
        "programs": sent.exclude(author=None).count(),
        "roster": contest.series.roster.count(),
        "rounds": contest.series.rounds.count(),
    }
    return render(request, "arena/contests/delete.html", context)
