"""Naming the game that a league follows, and correcting it."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from games.daily import days
from games.leagues.outside.following import correct_game, described_game, game_owned_by
from games.models import OutsideGame
from games.models.outside import MAX_GAME_NAME_LENGTH
from sitekit.refusals import as_form_error
from sitekit.repeats import once
from sitekit.users import signed_in_user
from sitekit.wording import fill, isolate


class GameForm(forms.Form):
    """Left empty, it describes no game."""

    outside_game = forms.CharField(
        label=gettext_lazy("The game"),
        help_text=gettext_lazy("As its share text begins, such as Wordle."),
        max_length=MAX_GAME_NAME_LENGTH,
        required=False,
        widget=forms.TextInput({"dir": "auto"}),
    )
    known_number = forms.IntegerField(
        label=gettext_lazy("One puzzle's number"),
        help_text=gettext_lazy("Today's will do. Wordle needs no number and no date."),
        required=False,
        min_value=0,
    )
    known_date = forms.DateField(
        label=gettext_lazy("That puzzle's date"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
    )
    game: OutsideGame | None = None

    def clean(self) -> dict[str, Any]:
        typed = self.cleaned_data
        if not self.errors and any(value not in (None, "") for value in typed.values()):
            with as_form_error():
                self.game = described_game(
                    typed["outside_game"],
                    typed["known_number"],
                    typed["known_date"],
                    timezone.now(),
                )
        return typed


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@once
def correct(request: HttpRequest, league_id: int) -> HttpResponse:
    owner, today = signed_in_user(request), days.today(timezone.now())
    game = game_owned_by(owner, league_id)
    form = GameForm(
        request.POST if request.method == "POST" else None,
        initial={
            "outside_game": game.name,
            "known_number": game.number_on(today),
            "known_date": today,
        },
    )
    form.fields["outside_game"].required = True
    if form.is_valid() and form.game:
        correct_game(game.league, form.game, owner)
        message, number = _("Today is {game} {number:,}."), form.game.number_on(today)
        messages.success(request, fill(message, game=isolate(form.game), number=number))
        return redirect(game.league)
    return render(request, "games/leagues/outside/game.html", {"league": game.league, "form": form})
