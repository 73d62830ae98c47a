"""One submission's pages: its result, tree, source and log."""

from typing import Any

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from arena.entries import access, downloads, ranks, submissions
from arena.entries.access import is_visible
from arena.entries.branches import position_after
from arena.entries.forms import ReplayForm
from arena.models import Report, Submission
from arena.queue import turns
from sitekit.repeats import once
from sitekit.users import signed_in_user

WORST_GAMES_SHOWN = 6
MAX_LISTING_CHARACTERS = 30_000


@require_safe
def result(request: HttpRequest, pk: int) -> HttpResponse:
    submission = access.visible_submission(request.user, pk)
    context = _frame(request, submission)
    report = Report.objects.filter(submission=submission).first()
    if report and "log" in context["parts"]:
        context |= {"notes": report.notes, "has_log": bool(report.log)}
    if report and submission.is_accepted:
        return render(
            request, "arena/entries/result.html", context | _games_of(request, submission, report)
        )
    context["ahead"] = turns.submissions_ahead(submission)
    return render(request, "arena/entries/unranked.html", context)


@require_safe
def tree(request: HttpRequest, pk: int) -> HttpResponse:
    submission = access.visible_submission(request.user, pk)
    if submission.awaits_new_verdict and "fragment" not in request.GET:
        return redirect(submission)
    report = get_object_or_404(Report.objects.exclude(tree=""), submission=submission)
    position = position_after(report.read_tree(), request.GET.get("after", ""))
    if position is None:
        raise Http404
    context: dict[str, Any] = {"position": position}
    if "fragment" in request.GET:
        context |= {"submission": submission, "words": submission.board.words}
        return render(request, "arena/entries/_unfolded_branch.html", context)
    return render(request, "arena/entries/tree.html", _frame(request, submission) | context)


@require_safe
def source(request: HttpRequest, pk: int) -> HttpResponse:
    context = _frame_for_part(request, pk, "source")
    if context["submission"].is_module:
        context["attached"] = attached = context["submission"].attached_source
        text = attached.text if attached else ""
    else:
        text = context["submission"].source.text
    context |= {"text": text[:MAX_LISTING_CHARACTERS], "cut": len(text) > MAX_LISTING_CHARACTERS}
    return render(request, "arena/entries/source.html", context)


@require_safe
def log(request: HttpRequest, pk: int) -> HttpResponse:
    context = _frame_for_part(request, pk, "log")
    context["log"] = Report.objects.filter(pk=pk).values_list("log", flat=True).first()
    return render(request, "arena/entries/log.html", context)


@require_safe
def download(request: HttpRequest, pk: int, part: str) -> HttpResponse:
    return downloads.download(request.user, pk, part)


@require_POST
@once
def change(request: HttpRequest, pk: int) -> HttpResponse:
    if not request.user.is_authenticated:
        return sign_in_and_return(pk)
    submission = access.own_submission(signed_in_user(request), pk)
    match request.POST.get("action"):
        case "publish":
            submissions.set_published(submission, True)
            messages.success(request, _who_can_read(submission))
        case "unpublish":
            submissions.set_published(submission, False)
            messages.success(request, "The source is private again.")
        case "withdraw":
            submissions.withdraw(submission, timezone.now())
        case "restore":
            submissions.restore(submission)
    return redirect(submission)


def sign_in_and_return(pk: int) -> HttpResponse:
    """Returns to the entry's page after signing in, since the form's address takes only a POST."""
    return redirect_to_login(reverse("arena:entry", args=[pk]))


def _who_can_read(published: Submission) -> str:
    if published.is_public and published.board.contest:
        when = "once it is final" if published.board.awaits_its_contest else "now"
        return f"Whoever can see the contest can read the source {when}."
    if published.is_public:
        return "Anyone can read the source now."
    return "The source is marked public, but others cannot read it while this is on no board."


def _frame(request: HttpRequest, submission: Submission) -> dict[str, Any]:
    """What the heading and tabs of each of these pages need."""
    ranks.with_ranks([submission])
    contest = submission.board.contest
    return {
        "contest": contest,
        "contest_is_visible": contest and is_visible(request.user, contest),
        "submission": submission,
        "words": submission.board.words,
        "is_author": access.is_author(request.user, submission),
        "parts": access.readable_parts(request.user, submission),
    }


def _frame_for_part(request: HttpRequest, pk: int, part: str) -> dict[str, Any]:
    context = _frame(request, access.visible_submission(request.user, pk))
    if part not in context["parts"]:
        raise Http404
    return context


def _games_of(request: HttpRequest, submission: Submission, report: Report) -> dict[str, Any]:
    tree = report.read_tree()
    longest_first = sorted(tree.games, key=lambda answer: -len(tree.games[answer]))
    form = ReplayForm(request.GET, words=submission.board.words)
    answer = form.chosen_answer()
    return {
        "opener": tree.opener,
        "worst_games": [tree.replay(word) for word in longest_first[:WORST_GAMES_SHOWN]],
        "other_worst_answers": longest_first[WORST_GAMES_SHOWN : submission.counts[-1]],
        "form": form,
        "replay": tree.replay(answer) if answer else None,
    }
