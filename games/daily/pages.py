from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.daily import days
from games.daily.api import puzzle_state
from games.daily.letters import board_letters
from games.daily.lookup import game_of
from games.daily.notices import take_notices
from games.daily.play import is_archive
from games.daily.visitors import Visitor, visitor_of
from games.models import Game
from solver.words import MAX_ATTEMPTS
from wordlists.models import words_of


@require_safe
@ensure_csrf_cookie
def play(request: HttpRequest, number: int | None = None) -> HttpResponse:
    now = timezone.now()
    visitor = visitor_of(request)
    game = game_of(visitor, number, now)
    context = {
        "state": puzzle_state(game, now),
        "date": game.puzzle.date,
        "new_word_is_ready": _new_word_is_ready(visitor, game, now),
        **board_context(request, game.puzzle.word_list_id),
    }
    return render(request, "games/daily/play.html", context)


def board_context(request: HttpRequest, list_key: str) -> dict[str, Any]:
    """What the board's template needs for any game."""
    words = words_of(list_key)
    return {
        "rows": [range(words.length)] * MAX_ATTEMPTS,
        "words": words,
        "list_key": list_key,
        "letters": board_letters(list_key),
        "notices": take_notices(request),
    }


def _new_word_is_ready(visitor: Visitor, game: Game, now: datetime) -> bool:
    """For someone who is still on last night's game, and has not begun today's."""
    in_grace_hour = days.last_closed(now) < game.puzzle.date < days.today(now)
    return in_grace_hour and not is_archive(game, now) and not game_of(visitor, None, now).words
