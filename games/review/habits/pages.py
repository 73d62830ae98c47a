from datetime import date
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from games.daily.visitors import visitor_of
from games.models import GameKind
from games.practice.playing import start_replay
from games.review.habits import evidence
from games.review.habits.charts import line_chart
from games.review.habits.keeping import MAX_KEPT_GAMES, keep_game, remove_kept_game
from games.review.habits.report import Report, report_of
from games.review.habits.sources import copy_of, kept_games, sources_of
from games.review.habits.totals import MIN_GAMES_IN_A_PERIOD
from games.review.habits.upkeep import advance_study
from games.review.links import review_url
from games.review.lists import explored_list
from sitekit.faults import worded
from sitekit.rate_limits import spend
from sitekit.refusals import AbsentOrPrivate, Conflict, Refusal
from sitekit.repeats import once
from solver.habits import OPENERS_TRIED
from solver.typed_games import GameFault, TypedGame, read_game

STUDY_SECONDS = 1
OPENERS_ON_THE_PAGE = 8
KEPT_GAMES_ON_A_PAGE = 20


class ReplayForm(forms.Form):
    kind = forms.ChoiceField(choices=GameKind)
    game = forms.IntegerField()
    turn = forms.IntegerField()


@require_safe
def habits_page(request: HttpRequest) -> HttpResponse:
    report = report_of(advance_study(visitor_of(request), timezone.now(), STUDY_SECONDS))
    openers = report.openers[:OPENERS_ON_THE_PAGE]
    context = {
        "report": report,
        "openers": openers,
        "games_with_other_openers": report.games - sum(opener.games for opener in openers),
        "has_several_lists": len({opener.list_name for opener in report.openers}) > 1,
        "openers_tried": OPENERS_TRIED,
        "min_games": evidence.MIN_GAMES,
        "min_games_with_a_habit": evidence.MIN_GAMES_WITH_A_HABIT,
        "least_cost": evidence.LEAST_COST,
        "slight_cost": evidence.SLIGHT_COST,
        "turns": _turn_bars(report),
        **_charts(report),
    }
    return render(request, "games/review/habits/habits.html", context)


@require_POST
@once
def replay(request: HttpRequest) -> HttpResponse:
    visitor, form = visitor_of(request), ReplayForm(request.POST)
    if not form.is_valid():
        raise Refusal("invalid", _("That names no position. Choose one on your habits page."))
    source = sources_of(visitor)[form.cleaned_data["kind"]]
    if not (game := source.games.filter(pk=form.cleaned_data["game"]).first()):
        raise AbsentOrPrivate("not_found", _("You have no such finished game."))
    spend(request, "practice")
    turn = form.cleaned_data["turn"]
    return redirect(start_replay(visitor, copy_of(game, source), turn, timezone.now()))


@require_safe
def kept_page(request: HttpRequest) -> HttpResponse:
    games = kept_games(visitor_of(request)).select_related("word_list").order_by("-kept_at", "-pk")
    page = Paginator(games, KEPT_GAMES_ON_A_PAGE).get_page(request.GET.get("page"))
    rows = [
        (game, review_url(TypedGame(game.words, game.answer, game.hard_mode), game.word_list.name))
        for game in page
    ]
    context = {"page": page, "rows": rows, "max_kept_games": MAX_KEPT_GAMES}
    return render(request, "games/review/habits/kept.html", context)


@require_POST
def keep(request: HttpRequest) -> HttpResponse:
    now, sent = timezone.now(), request.POST
    stored = explored_list(sent.get("list", ""), now)
    try:
        game = read_game(
            sent.get("words", ""),
            sent.get("answer", ""),
            hard_mode="hard_mode" in sent,
            words=stored.words,
        )
    except GameFault as fault:
        raise Refusal(fault.code, worded(fault)) from None
    spend(request, "practice")
    visitor = visitor_of(request)
    try:
        is_new = keep_game(visitor, game, stored.key, now)
    except Conflict as refusal:
        messages.error(request, refusal.message)
    else:
        messages.success(request, _kept_message(is_new=is_new, is_signed_in=bool(visitor.user)))
    return redirect(review_url(game, stored.name))


def _kept_message(*, is_new: bool, is_signed_in: bool) -> str:
    if not is_new:
        return _("You had already kept this game.")
    if is_signed_in:
        return _("Game kept.")
    return _("Game kept. It is tied to this browser until you sign in.")


@require_POST
def remove(request: HttpRequest, kept_id: int) -> HttpResponse:
    visitor = visitor_of(request)
    if remove_kept_game(visitor, kept_id, timezone.now()):
        messages.success(request, _("Game removed."))
    elif visitor.user:
        messages.info(request, _("That game is not among your kept games."))
    else:
        messages.info(request, _("This browser has no such game. Sign in to remove an account's."))
    return redirect("kept-games")


def _turn_bars(report: Report) -> list[dict[str, Any]]:
    longest = max((turn.choice for turn in report.turns), default=0)
    return [
        vars(turn) | {"width": f"{100 * turn.choice / longest if turn.choice > 0 else 0:.1f}%"}
        for turn in report.turns
    ]


def _charts(report: Report) -> dict[str, Any]:
    if not (periods := report.periods):
        return {"min_games_for_a_chart": 2 * MIN_GAMES_IN_A_PERIOD}
    scores = {
        "faint": [period["score"] for period in periods],
        "strong": [period["score_without_luck"] for period in periods],
    }
    choices = {"strong": [period["choice"] for period in periods]}
    return {
        "score_chart": line_chart(scores),
        "choice_chart": line_chart(choices, from_zero=True),
        "periods": [
            {
                **period,
                "first_day": date.fromisoformat(period["first_day"]),
                "last_day": date.fromisoformat(period["last_day"]),
            }
            for period in periods
        ],
    }
