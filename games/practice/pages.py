from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.daily.pages import board_context
from games.daily.share import share_texts
from games.daily.visitors import visitor_of
from games.models import PracticeGame
from games.practice import playing, visibility
from games.practice.api import practice_state
from games.practice.lists import offered_lists
from games.practice.retention import ANONYMOUS_LIFETIME
from sitekit.rate_limits import spend
from sitekit.refusals import Refusal
from sitekit.repeats import once
from wordlists.models import words_of

GAMES_ON_A_PAGE = 10
GRIDS_ON_A_PAGE = 24


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    visitor = visitor_of(request)
    games = visibility.own_games(visitor).order_by("-started_at", "-pk")
    context = {
        "tally": visibility.tally_of(visitor),
        "unfinished": games.filter(score=None).first(),
        "page": Paginator(games, GAMES_ON_A_PAGE).get_page(request.GET.get("page")),
        "lists": offered_lists(timezone.now()),
        "last_list_key": games.values_list("word_list", flat=True).first(),
        "days_kept": ANONYMOUS_LIFETIME.days,
    }
    return render(request, "games/practice/home.html", context)


@require_POST
@once
def start(request: HttpRequest) -> HttpResponse:
    spend(request, "practice")
    name = request.POST.get("word_list")
    return redirect(playing.start_practice(visitor_of(request), timezone.now(), list_name=name))


@require_safe
@ensure_csrf_cookie
def board(request: HttpRequest, game_id: int) -> HttpResponse:
    game = visibility.own_game(visitor_of(request), game_id)
    context = {
        "state": practice_state(game),
        "is_challenge": game.challenge_id is not None,
        "is_replay": game.given_rows > 0,
        **board_context(request, game.word_list_id),
    }
    return render(request, "games/practice/board.html", context)


@require_safe
def summary(request: HttpRequest, game_id: int) -> HttpResponse:
    """The inside of the result dialog."""
    visitor = visitor_of(request)
    game = visibility.own_finished_game(visitor, game_id)
    context = {
        "game": game,
        "tally": visibility.tally_of(visitor),
        "next_list": _next_list_after(game),
        **share_texts(game),
    }
    return render(request, "games/practice/summary.html", context)


@require_POST
def challenge_a_friend(request: HttpRequest, game_id: int) -> HttpResponse:
    return redirect(playing.make_challenge(visitor_of(request), game_id, timezone.now()))


@require_http_methods(["GET", "HEAD", "POST"])
@once
def new_challenge(request: HttpRequest) -> HttpResponse:
    now, refused = timezone.now(), None
    word, list_name = request.POST.get("word", ""), request.POST.get("word_list")
    if request.method == "POST":
        spend(request, "practice")
        try:
            challenge = playing.make_challenge_on(word, now, list_name)
        except Refusal as refusal:
            refused = refusal.message
        else:
            return redirect(f"{challenge.get_absolute_url()}?made")
    context = {"lists": offered_lists(now), "list_name": list_name, "word": word, "error": refused}
    return render(request, "games/practice/new_challenge.html", context)


@require_safe
def challenge_page(request: HttpRequest, code: str) -> HttpResponse:
    """An invitation before the reader's game, a way back during it, and the grids after it."""
    challenge = visibility.challenge_at(code)
    mine = visibility.game_in(challenge, visitor_of(request))
    if mine and not mine.is_finished:
        return redirect(mine)
    rivals = Paginator(visibility.rivals_in(challenge, mine), GRIDS_ON_A_PAGE)
    page = rivals.get_page(request.GET.get("page"))
    context = {
        "code": code,
        "link": request.build_absolute_uri(challenge.get_absolute_url()),
        "mine": mine,
        "is_just_made": "made" in request.GET,
        "is_chosen": challenge.chosen,
        "next_list": mine and _next_list_after(mine),
        "page": page,
        "grids": [visibility.grid_of(game, mine) for game in [mine, *page] if game],
        "words": words_of(challenge.word_list_id),
    }
    return render(request, "games/practice/challenge.html", context)


@require_POST
def accept(request: HttpRequest, code: str) -> HttpResponse:
    challenge = visibility.challenge_at(code)
    spend(request, "practice")
    return redirect(playing.accept_challenge(visitor_of(request), challenge, timezone.now()))


def _next_list_after(game: PracticeGame) -> str | None:
    """The name that "Play another" sends to stay on an offered list. The daily one needs none."""
    _daily, *others = offered_lists(timezone.now())
    return next((stored.name for stored in others if stored.key == game.word_list_id), None)
