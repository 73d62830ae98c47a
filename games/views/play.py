from datetime import datetime

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games import days
from games.api.play import puzzle_state
from games.lookup import game_of
from games.models import Game
from games.play import is_archive
from games.views.notices import take_notices
from games.visitors import Visitor, visitor_of
from solver.feedback import history_of
from solver.words import MAX_ATTEMPTS, WORD_LENGTH

KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# The help must not name a word that could be the day's, so neither of these is an answer.
HELP_EXAMPLES = history_of(["words", "seeds"], "weird")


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
        "rows": [range(WORD_LENGTH)] * MAX_ATTEMPTS,
        "keyboard": KEYBOARD_ROWS,
        "examples": HELP_EXAMPLES,
        "notices": take_notices(request),
    }
    return render(request, "games/play.html", context)


def _new_word_is_ready(visitor: Visitor, game: Game, now: datetime) -> bool:
    """For someone who is still on last night's game, and has not begun today's."""
    in_grace_hour = days.last_closed(now) < game.puzzle.date < days.today(now)
    return in_grace_hour and not is_archive(game, now) and not game_of(visitor, None, now).words
