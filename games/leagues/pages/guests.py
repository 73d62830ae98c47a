"""The owner's pages for guests."""

from contextlib import suppress

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.leagues.membership import members_of
from games.leagues.outside import guests
from games.leagues.outside.following import game_owned_by
from games.leagues.outside.senders import id_of, shown_senders, with_figures
from games.leagues.scores import Guest
from games.leagues.sources import scores_of
from games.models import League
from games.models.outside import MAX_GUEST_NAME_LENGTH
from sitekit.refusals import NotFound, Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user
from sitekit.wording import fill, isolate

_read_or_write = require_http_methods(["GET", "HEAD", "POST"])


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name"),
        max_length=MAX_GUEST_NAME_LENGTH,
        widget=forms.TextInput({"dir": "auto"}),
    )


@require_safe
@login_required
def index(request: HttpRequest, league_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    senders = with_figures(league.senders.all())
    member_ids = set(members_of(league).values_list("pk", flat=True))
    context = {
        "league": league,
        "guests": [each for each in senders if not each.user_id],
        "tied": [each for each in senders if each.user_id and each.guest_name],
        "gone": [each for each in senders if each.user_id and each.user_id not in member_ids],
    }
    return render(request, "games/leagues/outside/guests.html", context)


@_read_or_write
@login_required
@once
def detail(request: HttpRequest, league_id: int, sender_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    guest = guests.guest_in(league, sender_id)
    form = NameForm(request.POST or None, initial={"name": guest.guest_name})
    if form.is_valid():
        try:
            name = form.cleaned_data["name"]
            renamed = guests.rename_guest(league, sender_id, name, signed_in_user(request))
            messages.success(
                request, fill(_("The guest is now called {name}."), name=isolate(renamed))
            )
            return redirect("league-guests", league.pk)
        except Refusal as refusal:
            form.add_error("name", refusal.message)
    everyone = scores_of(league, timezone.now()).everyone()
    context = {
        "league": league,
        "guest": guest,
        "form": form,
        "members": [row for row in everyone if row.user_id > 0],
        "others": [row for row in everyone if row.user_id < 0 and row.user_id != id_of(guest)],
    }
    return render(request, "games/leagues/outside/guest.html", context)


@_read_or_write
@login_required
@once
def combine(request: HttpRequest, league_id: int, sender_id: int) -> HttpResponse:
    """Ties the guest to a member, or merges them into a guest, after showing what that changes."""
    owner = signed_in_user(request)
    league = game_owned_by(owner, league_id).league
    guest, other = guests.guest_in(league, sender_id), _chosen_person(request, league)
    if request.method == "POST":
        if isinstance(other, Guest):
            guests.merge_guests(league, sender_id, other.sender_id, owner)
            message = _("{guest} is merged into {other}.")
        else:
            guests.tie_guest(league, sender_id, other, owner)
            message = _("{guest} is tied to {other}.")
        messages.success(request, fill(message, guest=isolate(guest), other=isolate(other)))
        return redirect("league-guests", league.pk)
    survivor = next(iter(shown_senders(league, [other.pk])), None)
    context = {
        "league": league,
        "guest": guest,
        "other": other,
        "is_merge": isinstance(other, Guest),
        "survivor": survivor,
        "clashes": guests.clashes(guest, survivor) if survivor else [],
    }
    return render(request, "games/leagues/outside/combine.html", context)


@require_POST
@once
def untie(request: HttpRequest, league_id: int, sender_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    guest = guests.untie_guest(league, sender_id, signed_in_user(request))
    messages.success(request, fill(_("{guest} is a guest again."), guest=isolate(guest)))
    return redirect("league-guests", league.pk)


@_read_or_write
@login_required
@once
def remove(request: HttpRequest, league_id: int, sender_id: int) -> HttpResponse:
    league = game_owned_by(signed_in_user(request), league_id).league
    if request.method == "POST":
        removed = guests.remove_sender(league, sender_id, signed_in_user(request))
        messages.success(
            request, fill(_("The results of {name} are removed."), name=isolate(removed))
        )
        return redirect("league-guests", league.pk)
    context = {"league": league, "sender": guests.removable_sender(league, sender_id)}
    return render(request, "games/leagues/outside/remove.html", context)


def _chosen_person(request: HttpRequest, league: League) -> User | Guest:
    with suppress(ValueError):
        return scores_of(league, timezone.now()).person(int(request.GET.get("with", "")))
    raise NotFound("not_found", _("Choose a member or another guest first."))
