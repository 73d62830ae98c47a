"""The pages that list entries: a board, its frontier, and an author's own attempts."""

from typing import Any

from django import forms
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena import boards
from arena.boards import Filters, downloads
from arena.boards.goals import goal_of
from arena.boards.pages import staircases
from arena.entries import ranks
from arena.entries.comparisons import gap_in_words
from arena.judge import Runtime
from arena.models import RUNTIME_LABELS, Board, Contest, Submission
from sitekit.users import signed_in_user

PAGE_SIZE = 50


class BoardForm(forms.Form):
    show = forms.ChoiceField(
        choices=[("best", "Each author's best"), ("all", "All entries")], required=False
    )
    sort = forms.ChoiceField(
        label="Sort by",
        choices=[("rank", "Rank"), ("mean", "Mean"), ("size", "Size"), ("fuel", "Fuel")],
        required=False,
    )
    max_bytes = forms.IntegerField(
        label="Bytes, at most",
        min_value=0,
        required=False,
        widget=forms.NumberInput({"placeholder": "Any"}),
    )
    programs_only = forms.BooleanField(required=False)
    hard_mode = forms.BooleanField(label="Obeys hard mode", required=False)

    def __init__(self, *args: Any, all_obey_hard_mode: bool = False, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if all_obey_hard_mode:
            del self.fields["hard_mode"]

    def filters(self) -> Filters:
        """A field in error shows its message and filters nothing."""
        self.is_valid()
        fields = self.cleaned_data
        return Filters(
            best_only=fields.get("show") != "all",
            programs_only=fields["programs_only"],
            hard_mode=fields.get("hard_mode", False),
            max_bytes=fields.get("max_bytes"),
            sort=fields.get("sort") or "rank",
        )


@require_safe
def board(request: HttpRequest, rulebook: str) -> HttpResponse:
    chosen = boards.public_board(rulebook)
    form = BoardForm(request.GET, all_obey_hard_mode=chosen.hard_mode)
    filters = form.filters()
    page = Paginator(boards.listing(chosen, filters), PAGE_SIZE).get_page(request.GET.get("page"))
    context = _heading(chosen) | {
        "form": form,
        "filters": filters,
        # In rank order, show each entry's rank on the whole board and not its place in this list,
        # so that one entry is never shown with two different ranks.
        "by_place": filters.best_only and filters.sort != "rank",
        "page": page,
        "entries": ranks.with_ranks(page),
    }
    return render(request, "arena/boards/board.html", context)


@require_safe
def frontier(request: HttpRequest, rulebook: str) -> HttpResponse:
    chosen = boards.public_board(rulebook)
    try:
        runtime = Runtime(request.GET.get("runtime") or Runtime.PYTHON)
    except ValueError:
        raise Http404(f"The runtimes are {' and '.join(Runtime)}.") from None
    context = _heading(chosen)
    context.update(runtime=runtime, runtime_label=RUNTIME_LABELS[runtime], runtimes=RUNTIME_LABELS)
    steps = ranks.with_ranks(boards.frontier(chosen, runtime))
    chart = staircases.by_size(steps, context["goal"].entry) if steps else None
    return render(
        request, "arena/boards/frontier.html", context | {"entries": steps, "chart": chart}
    )


@require_safe
def words(request: HttpRequest, rulebook: str, part: str) -> HttpResponse:
    return downloads.word_file(rulebook, part)


def _heading(chosen: Board) -> dict[str, Any]:
    goal = goal_of(chosen)
    proven = goal.entry if goal.entry and goal.entry.is_optimum else None
    return {"board": chosen, "goal": goal, "optimum": proven}


@require_safe
@login_required
def mine(request: HttpRequest) -> HttpResponse:
    own = Submission.objects.of(signed_in_user(request))
    page = Paginator(own.order_by("-pk"), PAGE_SIZE).get_page(request.GET.get("page"))
    shown = {submission.pk: submission for submission in ranks.with_ranks(page)}
    # An attempt's number and gain depend on attempts that are not on this page, so load all of
    # them, but only a few columns.
    outlines = own.only("name", "verdict", "rank_key", "histogram").order_by("pk")
    entered = Board.objects.filter(name__in={each.board_id for each in shown.values()})
    visible = Contest.objects.visible_to(request.user).filter(boards__in=entered)
    linked = set(visible.values_list("pk", flat=True))
    careers = [
        _career(each, list(outlines.filter(board=each)), shown)
        | {"contest_is_visible": each.contest_id in linked}
        for each in entered.in_order().select_related("contest")
    ]
    return render(request, "arena/boards/mine.html", {"careers": careers, "page": page})


def _career(
    entered: Board, attempts: list[Submission], shown: dict[int, Submission]
) -> dict[str, Any]:
    """A board's rows and chart: the attempts on this page, and each new best's improvement."""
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
    line = boards.line_to_reach(entered)
    chart = staircases.by_attempt(bests, len(attempts), line) if bests else None
    return {"board": entered, "rows": rows[::-1], "chart": chart, "line": line}
