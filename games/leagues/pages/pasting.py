"""Share text that is pasted into a league's page, or shared to the installed app."""

from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST

from games.leagues.membership import league_of_member
from games.leagues.outside.following import games_followed_by, require_game
from games.leagues.outside.pasting import Paste, paste_results, read_paste, remove_result
from games.leagues.own_text import require_own_text
from games.leagues.scores import shown_score
from games.models import OutsideGame, OutsideResult
from sitekit.drafts import keeps_draft
from sitekit.refusals import Refusal
from sitekit.repeats import once
from sitekit.users import signed_in_user
from sitekit.wording import dated, fill, isolate

_LATEST_RESULTS = 3
_LINES_OF_A_SHARE_TEXT = 8
_MAX_UNCLEAR_SHOWN = 5
# The review's address carries the text, and servers refuse a long address.
_MAX_REVIEW_CHARACTERS = 200


class LeaguesField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = forms.CheckboxSelectMultiple

    def label_from_instance(self, obj: OutsideGame) -> str:
        return isolate(obj.league.name)


class PasteForm(forms.Form):
    text = forms.CharField(
        label=gettext_lazy("Your share text"),
        widget=forms.Textarea({"rows": 2, "dir": "auto"}),
        error_messages={
            "required": gettext_lazy("Paste the text that the game's Share button gives you.")
        },
    )

    def __init__(self, game: OutsideGame, member: User, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        if self.is_bound:
            self.fields["text"].widget.attrs["rows"] = _LINES_OF_A_SHARE_TEXT
        others = games_followed_by(member).filter(name__iexact=game.name).exclude(pk=game.pk)
        if others:
            self.fields["also"] = LeaguesField(
                others, label=_("Also add it to"), required=False, initial=list(others)
            )


def paste_context(game: OutsideGame, member: User, form: PasteForm | None = None) -> dict[str, Any]:
    """The member's latest results are listed, since tomorrow's is in no table yet."""
    mine = OutsideResult.objects.filter(sender__league=game.league, sender__user=member)
    latest = mine.order_by("-number")[:_LATEST_RESULTS]
    return {
        "league": game.league,
        "game": game,
        "form": form or PasteForm(game, member),
        "my_latest": [(result, game.day_of(result.number)) for result in latest],
    }


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@sensitive_post_parameters("text")
@keeps_draft
@once
def paste(request: HttpRequest, league_id: int) -> HttpResponse:
    member = signed_in_user(request)
    game = require_game(league_of_member(member, league_id))
    form = PasteForm(game, member, request.POST if request.method == "POST" else None)
    if form.is_valid():
        try:
            _paste_into(
                request, [game, *form.cleaned_data.get("also", [])], form.cleaned_data["text"]
            )
            return redirect(game.league)
        except Refusal as refusal:
            form.add_error("text", refusal.message)
    return render(request, "games/leagues/outside/paste.html", paste_context(game, member, form))


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
@never_cache
@sensitive_post_parameters("text")
@once
def share(request: HttpRequest) -> HttpResponse:
    """Any site can send a browser here, so only the page's own button writes."""
    is_sent = request.method == "POST"
    text = request.POST.get("text", "") if is_sent else _shared_text(request)
    context: dict[str, Any] = {"text": text, "fits": []}
    try:
        require_own_text(text)
        context["fits"] = fits = _fits(games_followed_by(signed_in_user(request)), text)
        if is_sent:
            chosen = [
                game
                for game, _found, _unclear in fits
                if str(game.pk) in request.POST.getlist("leagues")
            ]
            if not chosen:
                raise Refusal("no_league", _("Choose a league to add it to."))
            _paste_into(request, chosen, text)
            return redirect(chosen[0].league if len(chosen) == 1 else "leagues")
    except Refusal as refusal:
        context["error"] = refusal.message
    context["can_add"] = any(found for _game, found, _unclear in context["fits"])
    context["review_url"] = reverse(
        "review-any", query={"words": text} if 0 < len(text) <= _MAX_REVIEW_CHARACTERS else None
    )
    return render(request, "games/leagues/outside/share.html", context)


@require_POST
@once
def remove(request: HttpRequest, league_id: int, user_id: int, number: int) -> HttpResponse:
    member = signed_in_user(request)
    game = require_game(league_of_member(member, league_id))
    if remove_result(game.league, user_id, number, by=member):
        message = _("The result for {game} {number:,} is removed.")
        messages.success(request, fill(message, game=isolate(game), number=number))
    else:
        messages.info(request, _("That result is no longer in the league."))
    return redirect(game.league)


def _shared_text(request: HttpRequest) -> str:
    """Apps differ in which field they fill, and some repeat the heading as the title."""
    title, text, url = (request.GET.get(name, "").strip() for name in ("title", "text", "url"))
    parts = ["" if title in text else title, text, "" if url in text else url]
    return "\n".join(filter(None, parts)).replace("\0", "")


def _fits(
    games: QuerySet[OutsideGame], text: str
) -> list[tuple[OutsideGame, list[Any], list[str]]]:
    """Each game that the text speaks of, with its results and what is unclear."""
    fits = []
    for game in games:
        read = read_paste(text, game, timezone.now())
        found = [
            (each, isolate(shown_score(each.score)), game.day_of(each.number))
            for each in read.added
        ]
        if found or read.unclear:
            fits.append((game, found, read.unclear[:_MAX_UNCLEAR_SHOWN]))
    return fits


def _paste_into(request: HttpRequest, games: list[OutsideGame], text: str) -> None:
    """Refuses if no league could use any of it, so that the text stays in its field."""
    require_own_text(text)
    member, now = signed_in_user(request), timezone.now()
    pastes = [(game, paste_results(game, member, text, now)) for game in games]
    if not any(each.added or each.repeated for _game, each in pastes):
        raise Refusal("unclear", " ".join(pastes[0][1].unclear[:_MAX_UNCLEAR_SHOWN]))
    for game, each in pastes:
        _report(request, game, each)


def _report(request: HttpRequest, game: OutsideGame, paste: Paste) -> None:
    league = isolate(game.league)
    if len(paste.added) == 1:
        [found] = paste.added
        day, score = dated(game.day_of(found.number), "long_day"), shown_score(found.score)
        message = _("{league} has your {score} for {day}.")
        messages.success(request, fill(message, league=league, score=score, day=day))
    elif count := len(paste.added):
        message = ngettext(
            "{league} has {count:,} more of your results.",
            "{league} has {count:,} more of your results.",
            count,
        )
        messages.success(request, fill(message, league=league, count=count))
    elif paste.repeated:
        message = _("{league} already had that, so nothing was added.")
        messages.info(request, fill(message, league=league))
    for reason in paste.unclear[:_MAX_UNCLEAR_SHOWN]:
        message = _("Not added to {league}: {reason}")
        messages.warning(request, fill(message, league=league, reason=reason))
    if (count := len(paste.unclear)) > _MAX_UNCLEAR_SHOWN:
        message = ngettext(
            "In all, {count:,} was not added to {league}.",
            "In all, {count:,} were not added to {league}.",
            count,
        )
        messages.warning(request, fill(message, league=league, count=count))
