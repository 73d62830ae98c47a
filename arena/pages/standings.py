"""The pages that list entries: a board, its frontier, and an author's own attempts."""

from typing import Any

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena import boards
from arena.models import Submission
from arena.pages import staircases
from arena.pages.comparisons import gap_in_words
from arena.pages.forms import BoardForm
from sitekit.users import signed_in_user
from solver.words import Rulebook

PAGE_SIZE = 50


@require_safe
def board(request: HttpRequest, rulebook: Rulebook) -> HttpResponse:
    form = BoardForm(request.GET)
    filters = form.filters()
    page = Paginator(boards.listing(rulebook, filters), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "rulebook": rulebook,
        "form": form,
        "filters": filters,
        "page": page,
        "entries": boards.with_ranks(page),
        "optimum": boards.optimum(rulebook),
    }
    return render(request, "arena/board.html", context)


@require_safe
def frontier(request: HttpRequest, rulebook: Rulebook) -> HttpResponse:
    steps, optimum = boards.with_ranks(boards.frontier(rulebook)), boards.optimum(rulebook)
    context = {
        "rulebook": rulebook,
        "entries": steps,
        "optimum": optimum,
        "chart": staircases.by_size(steps, optimum) if steps else None,
    }
    return render(request, "arena/frontier.html", context)


@require_safe
@login_required
def mine(request: HttpRequest) -> HttpResponse:
    own = Submission.objects.filter(author=signed_in_user(request))
    page = Paginator(own.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    shown = {submission.pk: submission for submission in boards.with_ranks(page)}
    # A number and a gain depend on the earlier attempts too, but on little of each.
    outlines = own.only("name", "verdict", "rank_key", "histogram").order_by("pk")
    careers = [
        _career(rulebook, list(outlines.filter(rulebook=rulebook.value)), shown)
        for rulebook in Rulebook
        if any(submission.rulebook == rulebook for submission in shown.values())
    ]
    return render(request, "arena/mine.html", {"careers": careers, "page": page})


def _career(
    rulebook: Rulebook, attempts: list[Submission], shown: dict[int, Submission]
) -> dict[str, Any]:
    """The shown attempts under one rulebook, and what each new best gained on the last."""
    bests: list[tuple[int, Submission]] = []
    rows = []
    for number, attempt in enumerate(attempts, start=1):
        best = bests[-1][1] if bests else None
        is_best = attempt.is_accepted and (best is None or attempt.rank_key < best.rank_key)
        gain = gap_in_words(attempt.counts, best.counts) if best and is_best else ""
        if submission := shown.get(attempt.pk):
            rows.append(
                {"number": number, "submission": submission, "is_best": is_best, "gain": gain}
            )
        if is_best:
            bests.append((number, attempt))
    optimum = boards.optimum(rulebook)
    chart = staircases.by_attempt(bests, len(attempts), optimum) if bests else None
    return {"rulebook": rulebook, "rows": rows[::-1], "chart": chart, "optimum": optimum}
