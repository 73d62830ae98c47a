"""The pages that explain the arena."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from arena import boards
from arena.entries import ranks
from arena.entries.downloads import attachment
from arena.house import HOUSE_PROGRAMS
from arena.house.starters import STARTERS
from arena.judge import Verdict
from arena.models import Board, Contest
from arena.queue.limits import limits_on
from sitekit import addresses
from solver.rules import STANDING_RULES
from solver.words import Rulebook

LEADERS_SHOWN = 5

# Two example histograms. STREAKY has the better mean but the worse rank.
STEADY, STREAKY = (1, 60, 1082, 1139, 33), (1, 91, 1210, 910, 98, 5)

EXAMPLE_PROGRAM = """\
def guess(history, candidates):
    # history is like [("arise", "BYBYY")]
    # candidates are the answers that still fit
    return candidates[0]
"""

VERDICT_MEANINGS = {
    Verdict.ACCEPTED: "It found every answer, and it is on the board.",
    Verdict.INVALID_FILE: "A syntax error, no guess function, a module that cannot run, or a tree "
    "that is not whole.",
    Verdict.ILLEGAL_GUESS: "It guessed something that its rulebook does not allow, or broke hard "
    "mode on a board that demands it.",
    Verdict.TOO_MANY_GUESSES: "One game ran past the limit on guesses.",
    Verdict.NOT_DETERMINISTIC: "Asked twice about one history, it gave two different words.",
    Verdict.CRASHED: "It raised an exception, trapped or exited.",
    Verdict.TIME_LIMIT: "It ran out of CPU time, of time by the clock, or of fuel.",
    Verdict.MEMORY_LIMIT: "It asked for more memory than the limit.",
    Verdict.JUDGE_ERROR: "The site failed on every try. This says nothing about the bot.",
}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    public = list(boards.public_boards())
    open_board = next((board for board in public if board.is_open), None)
    leaders = boards.leaders_of_each([each for each in public if not each.is_open], LEADERS_SHOWN)
    ranks.with_ranks(entry for entries in leaders.values() for entry in entries)
    sizes = {board.answer_count for board in leaders}
    context = {
        "monthly": Contest.objects.filter(by_the_house=True).order_by("-round_number").first(),
        "leaders": leaders,
        "open_board": open_board,
        "records": boards.records(open_board)[::-1] if open_board else [],
        "answer_count": sizes.pop() if len(sizes) == 1 else None,
        "starters": HOUSE_PROGRAMS,
        "example": EXAMPLE_PROGRAM,
        "steady": STEADY,
        "streaky": STREAKY,
    }
    return render(request, "arena/boards/home.html", context)


@require_safe
def starter(request: HttpRequest, slug: str) -> HttpResponse:
    for program in HOUSE_PROGRAMS:
        if program.slug == slug:
            return attachment(f"{slug}.py", program.source)
    raise Http404


@require_safe
def starter_in(request: HttpRequest, slug: str) -> HttpResponse:
    """`slug` is the language's suffix."""
    for each in STARTERS:
        if each.suffix == slug:
            return attachment(each.filename, each.source.encode())
    raise Http404


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    subject = _asked_board(request)
    context = {
        "subject": subject,
        "example": EXAMPLE_PROGRAM,
        "starters": STARTERS,
        "limits": limits_on(subject),
        "uploads_per_hour": settings.ARENA_UPLOADS_PER_HOUR,
        "max_waiting": settings.ARENA_MAX_WAITING,
        "verdicts": VERDICT_MEANINGS,
        "site": request.build_absolute_uri(addresses.home()),
    }
    return render(request, "arena/boards/guide.html", context)


@require_safe
def optimum(request: HttpRequest) -> HttpResponse:
    subject = _asked_board(request)
    shown = list(STANDING_RULES) if subject.is_standing else [subject.name]
    optima = [entry for name in shown if (entry := boards.optimum(name))]
    if subject.is_open or not (optima or subject.is_standing):
        raise Http404("Nothing is proven about that board.")
    return render(request, "arena/boards/optimum.html", {"subject": subject, "optima": optima})


def _asked_board(request: HttpRequest) -> Board:
    return boards.public_board(request.GET.get("rules") or Rulebook.GOLF.value)
