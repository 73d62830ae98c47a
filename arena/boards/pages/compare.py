"""Two entries side by side."""

from typing import Any

from django.db.models import Q, prefetch_related_objects
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from arena import boards
from arena.entries import access
from arena.entries.comparisons import gap_in_words, words_won
from arena.entries.forms import ReplayForm
from arena.judge import Verdict
from arena.models import Contest, Report, Submission

CHOICES_PER_GROUP = 50


@require_safe
def compare(request: HttpRequest) -> HttpResponse:
    """`a` and `b` are ids. Until both are chosen, the page only offers the choice."""
    left, right = _chosen(request, "a"), _chosen(request, "b")
    context: dict[str, Any] = {
        "pickers": [("a", "This entry", left), ("b", "Against", right)],
        "choices": _choices(request, [entry for entry in (left, right) if entry]),
    }
    if unjudged := [entry for entry in (left, right) if entry and not entry.is_accepted]:
        context["without_result"] = unjudged[0]
    elif early := [entry for entry in (left, right) if entry and entry.board.awaits_its_contest]:
        context["too_early"] = early[0]
    elif left and right and left.board.words.answers != right.board.words.answers:
        context["different_answers"] = True
    elif left and right:
        context |= _comparison(request, left, right)
    return render(request, "arena/boards/compare.html", context)


def _chosen(request: HttpRequest, parameter: str) -> Submission | None:
    if not (value := request.GET.get(parameter)):
        return None
    try:
        return access.visible_submission(request.user, int(value))
    except ValueError:
        raise Http404 from None


def _choices(request: HttpRequest, chosen: list[Submission]) -> list[Submission]:
    """The entries offered for comparison.

    These are the reader's own latest, and the leaders of each public board and of any contest board
    that a chosen entry is on.
    """
    choices = list(chosen)
    for board in {entry.board for entry in chosen if entry.board.contest}:
        if not board.awaits_its_contest:
            rivals = boards.board(board, boards.Filters(best_only=True)).visible_to(request.user)
            choices += rivals[:CHOICES_PER_GROUP]
    if request.user.is_authenticated:
        own = Submission.objects.of(request.user).filter(verdict=Verdict.ACCEPTED.value)
        own = own.filter(Q(board__contest=None) | Q(board__contest__in=Contest.objects.final()))
        choices += own.select_related("author").order_by("-pk")[:CHOICES_PER_GROUP]
    for top in boards.leaders_of_each(list(boards.public_boards()), CHOICES_PER_GROUP).values():
        choices += top
    prefetch_related_objects(choices, "board__contest")
    return sorted(set(choices), key=lambda entry: (entry.board_id, entry.rank_key, entry.pk))


def _comparison(request: HttpRequest, left: Submission, right: Submission) -> dict[str, Any]:
    with_trees = Report.objects.exclude(tree="")
    ours, theirs = (get_object_or_404(with_trees, pk=side.pk).read_tree() for side in (left, right))
    winner, loser = sorted((left, right), key=lambda entry: entry.rank_key)
    form = ReplayForm(request.GET, words=left.board.words)
    answer = form.chosen_answer()
    sides: list[dict[str, Any]] = [
        {"entry": entry, "won": words_won(tree, rival), "replay": answer and tree.replay(answer)}
        for entry, tree, rival in ((left, ours, theirs), (right, theirs, ours))
    ]
    openers_differ = ours.opener != theirs.opener
    for side in sides:
        entry = side["entry"]
        side["words"] = entry.board.words
        side["name"] = f"{entry.name} #{entry.pk}" if left.name == right.name else entry.name
    return {
        "left": left,
        "right": right,
        "winner": sides[0] if winner is left else sides[1],
        "gap": gap_in_words(winner.counts, loser.counts),
        "sides": sides,
        "openers_differ": openers_differ,
        "level": len(ours.games) - sum(len(side["won"]) for side in sides),
        "form": form,
        "answer": answer,
    }
