from collections.abc import Container, Sequence
from datetime import date
from functools import reduce

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.leaderboard import MINIMUM_GAMES, PAGE_SIZE, Period, Standing
from games.leagues.membership import league_of_member
from games.leagues.months import month_in, won_months
from games.leagues.rivalries import rivalry
from games.leagues.scores import shown_name
from games.leagues.sources import scores_of
from games.models import League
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
    member_ids, won = {row.standing.user_id for row in shown.members}, won_months(league, now)
    context = {
        "league": league,
        "month": shown,
        "page": page,
        # The latest day comes first, where a phone shows it without scrolling.
        "rows": [
            (row.standing, list(zip(shown.days, row.scores, strict=True))[::-1]) for row in page
        ],
        "won_months": won,
        "member_ids": member_ids,
        "winner_names": _linked_names(shown.winners, league, member_ids),
        "past_winners": [(each, _linked_names(each.winners, league, member_ids)) for each in won],
        "minimum_games": MINIMUM_GAMES[Period.MONTH],
    }
    return render(request, "games/leagues/history/month.html", context)


def _linked_names(winners: Sequence[Standing], league: League, member_ids: Container[int]) -> str:
    """As HTML. Whoever has left has no page to link to."""

    def linked(winner: Standing) -> str:
        name = format_html("<bdi>{}</bdi>", shown_name(winner))
        if winner.user_id not in member_ids:
            return name
        url = reverse("league-member", args=[league.pk, winner.user_id])
        return format_html('<a href="{}">{}</a>', url, name)

    def joined(names: str, name: str) -> str:
        return format_html(_("{names} and {name}"), names=names, name=name)

    return reduce(joined, map(linked, winners)) if winners else ""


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
