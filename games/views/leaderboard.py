from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.leaderboard import PAGE_SIZE, Period, Sort, leaderboard
from games.models import League


def leaderboard_context(request: HttpRequest, league: League | None = None) -> dict[str, Any]:
    """For games/_leaderboard.html, on the site's page and on a league's."""
    period, sort = request.GET.get("period", ""), request.GET.get("sort", "")
    board = leaderboard(
        Period(period) if period in Period.values else Period.TODAY,
        Sort(sort) if sort in Sort.values else Sort.AVERAGE,
        timezone.now(),
        league,
    )
    page = Paginator(board.ranked, PAGE_SIZE).get_page(request.GET.get("page"))
    mine = board.standing_of(request.user.pk)
    return {
        "board": board,
        "page": page,
        "mine": mine,
        "rows": [*page, mine] if mine and mine not in page else page,
        "periods": list(Period),
        "sorts": list(Sort),
    }


@require_safe
def site_leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "games/leaderboard.html", leaderboard_context(request))
