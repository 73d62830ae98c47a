from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe

from games.leaderboard.pages import board_context, chosen_board
from games.leagues import membership
from games.leagues.boards import board_with_everyone
from games.leagues.outside.following import create_outside_league, game_followed_by
from games.leagues.pages.following import GameForm
from games.leagues.pages.pasting import paste_context
from games.leagues.scores import Scores
from games.leagues.sources import scores_of
from games.models import League
from sitekit.drafts import keeps_draft
from sitekit.languages import active_language
from sitekit.repeats import once
from sitekit.users import signed_in_user
from sitekit.wording import fill, isolate


class LeagueForm(forms.ModelForm[League]):
    class Meta:
        model = League
        fields = ["name"]
        labels = {"name": gettext_lazy("League name")}
        widgets = {"name": forms.TextInput({"dir": "auto"})}


@keeps_draft
@once
def index(request: HttpRequest) -> HttpResponse:
    form = LeagueForm(request.POST if request.method == "POST" else None)
    game_form = GameForm(request.POST if request.method == "POST" else None)
    if all([form.is_valid(), game_form.is_valid()]):
        owner, name = signed_in_user(request), form.cleaned_data["name"]
        language = active_language()
        if game_form.game:
            return redirect(create_outside_league(owner, name, game_form.game, language))
        return redirect(membership.create_league(owner, name, language))
    size = Count("memberships", filter=Q(memberships__user__is_active=True))
    mine = membership.leagues_of(request.user).annotate(size=size).order_by("name")
    context = {"leagues": mine.select_related("outside_game"), "form": form, "game_form": game_form}
    return render(request, "games/leagues/index.html", context)


@require_safe
@login_required
def detail(request: HttpRequest, league_id: int) -> HttpResponse:
    league = membership.league_of_member(request.user, league_id)
    source, member = scores_of(league, timezone.now()), signed_in_user(request)
    context = _board_context(request, source)
    grids = source.grids(source.today.number, member, [row.user_id for row in context["rows"]])
    grid_of = {grid.user_id: grid for grid in grids}
    if game := game_followed_by(league):
        context |= paste_context(game, member)
        context |= {"today_number": source.today.number, "line": source.line(source.today.number)}
    context |= {
        "league": league,
        "grids": grids,
        "members": [(row, grid_of.get(row.user_id)) for row in context["rows"]],
        "invite_url": request.build_absolute_uri(reverse("league-join", args=[league.invite_code])),
    }
    return render(request, "games/leagues/league.html", context)


def join(request: HttpRequest, code: str) -> HttpResponse:
    league = membership.league_inviting(code)
    if request.method == "POST" and request.user.is_authenticated:
        membership.join_league(league, request.user)
    if membership.leagues_of(request.user).contains(league):
        return redirect(league)
    return render(request, "games/leagues/join.html", {"league": league})


@require_POST
@once
def renew(request: HttpRequest, league_id: int) -> HttpResponse:
    league = membership.league_of_member(request.user, league_id)
    membership.renew_invite(league, by=signed_in_user(request))
    messages.success(request, _("The league has a new invite link. The old one no longer works."))
    return redirect(league)


@require_safe
@login_required
def confirm_removal(request: HttpRequest, league_id: int, user_id: int) -> HttpResponse:
    league = membership.league_of_member(request.user, league_id)
    membership.require_owner(league, signed_in_user(request))
    if not (member := _member_to_remove(request, league, user_id)):
        return redirect(league)
    return render(request, "games/leagues/remove.html", {"league": league, "member": member})


@require_POST
@once
def remove(request: HttpRequest, league_id: int, user_id: int) -> HttpResponse:
    league = membership.league_of_member(request.user, league_id)
    if not (member := _member_to_remove(request, league, user_id)):
        return redirect(league)
    membership.remove_member(league, member, by=signed_in_user(request))
    message = _("{name} is out of the league, which has a new invite link.")
    messages.success(request, fill(message, name=isolate(member)))
    return redirect(league)


def _member_to_remove(request: HttpRequest, league: League, user_id: int) -> User | None:
    if user_id == league.owner_id:
        raise Http404
    if not (membership := league.memberships.filter(user__pk=user_id).first()):
        messages.info(request, _("That player is no longer in the league."))
        return None
    return membership.user


@require_POST
@once
def leave(request: HttpRequest, league_id: int) -> HttpResponse:
    league = membership.league_of_member(request.user, league_id)
    membership.leave_league(league, signed_in_user(request))
    messages.success(request, fill(_("You have left {league}."), league=isolate(league)))
    return redirect("leagues")


@require_POST
@once
def close(request: HttpRequest, league_id: int) -> HttpResponse:
    league = membership.league_of_member(request.user, league_id)
    membership.close_league(league, by=signed_in_user(request))
    messages.success(request, fill(_("{league} is closed."), league=isolate(league)))
    return redirect("leagues")


def league_board_context(request: HttpRequest, league: League) -> dict[str, Any]:
    return _board_context(request, scores_of(league, timezone.now()))


def _board_context(request: HttpRequest, source: Scores) -> dict[str, Any]:
    members = board_with_everyone(source, *chosen_board(request, source.opening_period))
    mine = next((row for row in members if row.user_id == request.user.pk), None)
    return board_context(request, members, mine, source.opening_period)
