"""After a game: the one place where the daily game and the arena meet."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.play import finished_game
from games.puzzles import current_puzzle
from games.records import record_of
from games.share import share_text
from games.visitors import visitor_of


@require_safe
def summary(request: HttpRequest, number: int) -> HttpResponse:
    """The inside of the game page's result dialog, so it shows no name that a user wrote."""
    now = timezone.now()
    visitor = visitor_of(request)
    game = finished_game(visitor, number, now)
    context = {
        "game": game,
        "record": record_of(visitor.games(), current_puzzle(now)),
        "share_text": share_text(game),
        "high_contrast_share_text": share_text(game, high_contrast=True),
    }
    return render(request, "results/summary.html", context)
