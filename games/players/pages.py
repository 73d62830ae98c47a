"""One person's statistics, and the archive."""

from datetime import date

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.daily.puzzles import current_puzzle
from games.daily.visitors import visitor_of
from games.models import Puzzle
from games.players.brought.keeping import brought_by
from games.players.calendars import Month, month_of
from games.players.records import record_of


@require_safe
def me(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    current = current_puzzle(timezone.now())
    brought = brought_by(visitor)
    context = {
        "player": visitor.players().first(),
        "record": record_of(visitor.games(), current, brought),
        "brought": brought,
        "archive_games": visitor.games().finished().filter(archive=True).count(),
        "month": _month(request, current),
        "excluded": visitor.players().filter(excluded=True).exists(),
        "excluded_games": visitor.games().filter(excluded=True).count(),
        "played_today": visitor.games().finished().filter(puzzle=current).exists(),
    }
    return render(request, "games/players/me.html", context)


@require_safe
def archive(request: HttpRequest) -> HttpResponse:
    current = current_puzzle(timezone.now())
    unplayed = Puzzle.objects.filter(number__lt=current.number).exclude(
        number__in=visitor_of(request).games().values("puzzle")
    )
    context = {
        "current": current,
        "month": _month(request, current),
        "suggestion": unplayed.order_by("?").first(),
    }
    return render(request, "games/players/archive.html", context)


def _month(request: HttpRequest, current: Puzzle) -> Month:
    try:
        wanted = date.fromisoformat(f"{request.GET.get('month')}-01")
    except ValueError:
        wanted = current.date
    return month_of(wanted, visitor_of(request).games(), current)
