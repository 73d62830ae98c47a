from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.leaderboard import (
    MINIMUM_GAMES,
    PAGE_SIZE,
    Period,
    Sort,
    Standing,
    ranking_for,
)
from games.models import Player


def chosen_board(request: HttpRequest, default: Period = Period.TODAY) -> tuple[Period, Sort]:
    period, sort = request.GET.get("period", ""), request.GET.get("sort", "")
    return (
        Period(period) if period in Period.values else default,
        Sort(sort) if sort in Sort.values else Sort.AVERAGE,
    )


def board_context(
    request: HttpRequest,
    listed: Sequence[Standing],
    mine: Standing | None,
    default: Period = Period.TODAY,
) -> dict[str, Any]:
    """For the site's page and a league's."""
    period, sort = chosen_board(request, default)
    page = Paginator(listed, PAGE_SIZE).get_page(request.GET.get("page"))
    return {
        "board": {"period": period, "sort": sort, "minimum_games": MINIMUM_GAMES[period]},
        "page": page,
        "mine": mine,
        "excluded": Player.objects.filter(user__pk=request.user.pk or 0, excluded=True).exists(),
        "rows": [*page, mine] if mine and mine not in page else page,
        "periods": list(Period),
        "sorts": list(Sort),
    }


def site_board_context(request: HttpRequest) -> dict[str, Any]:
    ranking = ranking_for(request.user.pk, *chosen_board(request), timezone.now())
    return board_context(request, ranking.ranked, ranking.mine)


@require_safe
def site_leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "games/leaderboard/leaderboard.html", site_board_context(request))
