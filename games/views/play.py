from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from games.api.play import puzzle_state
from games.lookup import game_of
from games.visitors import visitor_of
from solver.feedback import history_of
from solver.words import MAX_ATTEMPTS, WORD_LENGTH

KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
# The help must not name a word that could be the day's, so neither of these is an answer.
HELP_EXAMPLES = history_of(["words", "seeds"], "weird")


@require_safe
@ensure_csrf_cookie
def play(request: HttpRequest, number: int | None = None) -> HttpResponse:
    now = timezone.now()
    game = game_of(visitor_of(request), number, now)
    context = {
        "state": puzzle_state(game, now),
        "date": game.puzzle.date,
        "rows": [range(WORD_LENGTH)] * MAX_ATTEMPTS,
        "keyboard": KEYBOARD_ROWS,
        "examples": HELP_EXAMPLES,
    }
    return render(request, "games/play.html", context)
