from datetime import date

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.leaderboard import MINIMUM_GAMES, PAGE_SIZE, Period
from games.leagues.membership import league_of_member
from games.leagues.months import month_in, won_months
from games.leagues.rivalries import rivalry
from games.leagues.sources import scores_of
from sitekit.users import signed_in_user


@require_safe
@login_required
def month(request: HttpRequest, league_id: int) -> HttpResponse:
    league, now = league_of_member(request.user, league_id), timezone.now()
    try:
        wanted = date.fromisoformat(f"{request.GET.get('month')}-01")
    except ValueError:
        wanted = scores_of(league, now).opening_day()
    shown = month_in(league, wanted, now)
    page = Paginator(shown.members, PAGE_SIZE).get_page(request.GET.get("page"))
    context = {
        "league": league,
        "month": shown,
        "page": page,
        # The latest day comes first, where a phone shows it without scrolling.
        "rows": [
            (row.standing, list(zip(shown.days, row.scores, strict=True))[::-1]) for row in page
        ],
        "won_months": won_months(league, now),
        "member_ids": {row.standing.user_id for row in shown.members},
        "minimum_games": MINIMUM_GAMES[Period.MONTH],
    }
    return render(request, "games/leagues/history/month.html", context)


@require_safe
@login_required
def member(request: HttpRequest, league_id: int, user_id: int) -> HttpResponse:
    league = league_of_member(request.user, league_id)
    other = scores_of(league, timezone.now()).person(user_id)
    record = rivalry(league, signed_in_user(request), other, timezone.now())
    context = {"league": league, "member": other, "record": record}
    return render(request, "games/leagues/history/member.html", context)


@require_safe
@login_required
def day(request: HttpRequest, league_id: int, user_id: int, number: int) -> HttpResponse:
    league, reader = league_of_member(request.user, league_id), signed_in_user(request)
    source = scores_of(league, timezone.now())
    other, puzzle = source.person(user_id), source.puzzle(number)
    grids = source.grids(puzzle.number, reader, among=[other.pk, reader.pk])
    grids.sort(key=lambda grid: grid.user_id != other.pk)
    context = {"league": league, "member": other, "puzzle": puzzle, "grids": grids}
    return render(request, "games/leagues/history/day.html", context)
