"""An organiser's pages."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.db.models import Count, OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from arena.contests import files, organising
from arena.contests.pages.forms import FIELD_AT_FAULT, ContestForm, DeadlineForm
from arena.contests.pages.overview import PAGE_SIZE
from arena.contests.visibility import organised_contest
from arena.contests.words import warning_of_a_small_pool
from arena.models import Submission
from arena.models.contests import Contest
from sitekit.csv_files import for_spreadsheets
from sitekit.drafts import keeps_draft
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.text import printable
from sitekit.users import signed_in_user


@login_required
@keeps_draft
@once
def new(request: HttpRequest) -> HttpResponse:
    organiser, now = signed_in_user(request), timezone.now()
    organising.check_may_organise(organiser)
    form = ContestForm(request.POST, request.FILES) if request.method == "POST" else ContestForm()
    if form.is_valid():
        try:
            zone, starter = form.cleaned_data["time_zone"], form.cleaned_data["starter"]
            contest = organising.make_contest(
                organiser, form.draft(now), now, form.own_lists(), time_zone=zone, starter=starter
            )
        except Refusal as refusal:
            form.add_error(FIELD_AT_FAULT.get(refusal.code), refusal.message)
        else:
            if contest.drawn:
                form.notes.append(warning_of_a_small_pool(contest.word_list, contest.size))
            for note in filter(None, form.notes):
                messages.warning(request, note)
            sizes = f"{contest.practice_board.answer_count:,} practice and {contest.size:,} sealed"
            return _done(request, contest, f"The contest is made, with {sizes} answers.")
    return render(request, "arena/contests/new.html", {"form": form})


@never_cache
@once
def organise(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest, now = organised_contest(request.user, contest_id), timezone.now()
    form = DeadlineForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            organising.move_deadline(contest, form.cleaned_data["closes_at"], now)
        except Refusal as refusal:
            form.add_error("closes_at", refusal.message)
        else:
            return _done(request, contest, "The deadline has moved.")
    roster = contest.series.roster.all()
    listed_as = Subquery(roster.filter(user=OuterRef("user")).values("name"))
    members = (
        contest.members.exclude(user=None).select_related("user").annotate(listed_as=listed_as)
    )
    by_name = Paginator(members.order_by("removed", "user__username"), PAGE_SIZE)
    latest = contest.series.latest_round
    invitation = reverse("arena:contest_invitation", args=[contest.invite_code])
    context = {
        "contest": contest,
        "stage": contest.stage(now),
        "is_waiting": contest.waits_for_a_member(now),
        "roster": roster.aggregate(listed=Count("pk"), joined=Count("user")),
        "form": form,
        "page": by_name.get_page(request.GET.get("page")),
        "invite_url": request.build_absolute_uri(invitation),
        "repeats": "" if latest.unsealed_at else latest.repeat,
    }
    return render(request, "arena/contests/organise.html", context)


@require_safe
def submissions(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    sent = Submission.objects.visible_to(request.user).filter(board__contest=contest)
    if author := printable(request.GET.get("author", ""), stand_in=""):
        sent = sent.filter(author__username=author)
    latest_first = sent.exclude(author=None).select_related("author", "board").order_by("-pk")
    page = Paginator(latest_first, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"contest": contest, "page": page, "author": author}
    return render(request, "arena/contests/submissions.html", context)


@require_safe
def results(request: HttpRequest, contest_id: int) -> HttpResponse:
    return for_spreadsheets(files.results_csv(request.user, contest_id))


@require_POST
@once
def renew(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    organising.renew_invitation(contest)
    return _done(request, contest, "The contest has a new link. The old one no longer works.")


@require_POST
@once
def close(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest, now = organised_contest(request.user, contest_id), timezone.now()
    if "confirmed" not in request.POST:
        raise Refusal("not_confirmed", "Tick the box to confirm that the contest is to close now.")
    organising.move_deadline(contest, now, now)
    messages.success(request, "The contest has closed.")
    return redirect(contest)


@require_POST
@once
def end_repeats(request: HttpRequest, contest_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    last = organising.stop_repeating(contest)
    return _done(request, contest, f"Round {last.round_number} is the last.")


@require_POST
@once
def remove(request: HttpRequest, contest_id: int, user_id: int) -> HttpResponse:
    contest = organised_contest(request.user, contest_id)
    member = get_object_or_404(contest.members, user__pk=user_id)
    organising.remove_member(member)
    return _done(request, contest, f"{member} is out of the contest, and cannot join it again.")


def _done(request: HttpRequest, contest: Contest, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("arena:organise_contest", contest.pk)
