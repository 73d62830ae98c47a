from collections.abc import Sequence
from typing import Any

from django.core.paginator import Paginator
from django.db.models.functions import Lower
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.leaderboard import (
    MINIMUM_GAMES,
    PAGE_SIZE,
    Leaderboard,
    Period,
    Sort,
    Standing,
    leaderboard,
    ranking_for,
)
from games.leagues import members_of
from games.models import League, Player
from games.totals import Totals


def leaderboard_context(request: HttpRequest, league: League | None = None) -> dict[str, Any]:
    """For the site's page and a league's, which also lists the members who have no rank."""
    period = (
        Period(given) if (given := request.GET.get("period", "")) in Period.values else Period.TODAY
    )
    sort = Sort(given) if (given := request.GET.get("sort", "")) in Sort.values else Sort.AVERAGE
    if league:
        members = _every_member(leaderboard(period, sort, timezone.now(), league), league)
        mine = next((row for row in members if row.user_id == request.user.pk), None)
        listed: Sequence[Standing] = members
    else:
        ranking = ranking_for(request.user.pk, period, sort, timezone.now())
        listed, mine = ranking.ranked, ranking.mine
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


def _every_member(board: Leaderboard, league: League) -> list[Standing]:
    played = board.ranked + board.unranked
    others = members_of(league).exclude(pk__in=[row.user_id for row in played])
    names = others.order_by(Lower("username")).values_list("pk", "username", "player__simulated")
    return played + [Standing(pk, name, bool(simulated), Totals()) for pk, name, simulated in names]


@require_safe
def site_leaderboard(request: HttpRequest) -> HttpResponse:
    return render(request, "games/leaderboard.html", leaderboard_context(request))
