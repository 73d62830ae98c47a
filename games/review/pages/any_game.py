"""The review of a game played elsewhere. All of it is in its address, and no puzzle is read."""

from contextlib import suppress
from typing import Any

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe

from games.daily.visitors import Visitor, visitor_of
from games.review.habits.keeping import is_kept, was_played_here
from games.review.links import review_url
from games.review.lists import list_choices, list_of_page
from games.review.pages.review import review_context
from games.review.reviews import review_on
from sitekit.faults import worded
from sitekit.rate_limits import spend
from sitekit.refusals import NotFound
from sitekit.templatetags.right_to_left import isolated
from solver.pasted_games import max_typed_characters
from solver.typed_games import GameFault, TypedGame, read_game
from solver.words import MAX_LENGTH

# A browser silently cuts a paste to the field's length. Allowing one character too many for any
# list that may be chosen lets the server notice, and refuse it.
_MAX_FIELD_CHARACTERS = max_typed_characters(MAX_LENGTH) + 1
_AS_TYPED = {
    "autocomplete": "off",
    "autocapitalize": "characters",
    "spellcheck": "false",
    "dir": "auto",
}


class GameForm(forms.Form):
    words = forms.CharField(
        label=gettext_lazy("Your guesses"),
        help_text=gettext_lazy("In order, in any case. You can paste your share text with them."),
        widget=forms.Textarea({"rows": 6, "maxlength": _MAX_FIELD_CHARACTERS, **_AS_TYPED}),
        error_messages={"required": gettext_lazy("Type the words that you guessed.")},
    )
    answer = forms.CharField(
        label=gettext_lazy("The answer, if you lost"),
        help_text=gettext_lazy("Left empty, it is your last guess."),
        required=False,
        widget=forms.TextInput({"maxlength": 20, **_AS_TYPED}),
    )
    hard_mode = forms.BooleanField(label=gettext_lazy("I played in hard mode"), required=False)


def _form_of(request: HttpRequest) -> GameForm:
    if "game" not in request.GET:
        return GameForm(request.GET if "words" in request.GET else None, label_suffix="")
    with suppress(ValueError):
        words, answer, hard_mode = urlsafe_base64_decode(request.GET["game"]).decode().split(",")
        if hard_mode in {"True", "False"}:
            fields = {"words": words, "answer": answer, "hard_mode": hard_mode}
            return GameForm(fields, label_suffix="")
    raise NotFound("not_found", _("This link is cut short or changed. Ask for it again."))


@require_safe
def any_game_page(request: HttpRequest) -> HttpResponse:
    now = timezone.now()
    stored = list_of_page(request.GET, now)
    list_name = stored.name
    form = _form_of(request)
    context = {"form": form, "list_name": list_name, "list_choices": list_choices()}
    if form.is_valid():
        spend(request, "explorer")
        typed = form.cleaned_data
        try:
            game = read_game(
                typed["words"], typed["answer"], hard_mode=typed["hard_mode"], words=stored.words
            )
        except GameFault as fault:
            form.add_error(fault.field, isolated(worded(fault)))
        else:
            review = review_on(stored.key, game.guesses, game.answer, hard_mode=game.hard_mode)
            link = request.build_absolute_uri(review_url(game, list_name))
            context |= review_context(review, stored, now) | {"link": link}
            context |= _keeping_context(visitor_of(request), game, stored.key)
            return render(request, "games/review/any_review.html", context)
    return render(request, "games/review/any_game.html", context)


def _keeping_context(visitor: Visitor, game: TypedGame, list_key: str) -> dict[str, Any]:
    return {
        "game": game,
        "is_kept": is_kept(visitor, game, list_key),
        "was_played_here": was_played_here(visitor, game, list_key),
    }
