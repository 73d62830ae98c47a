"""The review's page."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.lookup import finished_game
from games.puzzles import blocked_words
from games.review.explorer_page import explorer_url
from games.review.pictures import pictures_of
from games.review.reviews import review_of
from games.review.sentences import explanation, summary
from games.review.sums import terms_of, tone_of
from games.visitors import visitor_of
from solver.review import Review
from solver.words import MAX_ATTEMPTS

MAX_LISTED_WORDS = 20
# A bare "Luck +0.3" reads as good news, though it adds guesses.
_LUCK_LABELS = {"good": "Lucky", "bad": "Unlucky", "even": "Luck"}


@require_safe
def review_page(request: HttpRequest, number: int) -> HttpResponse:
    game = finished_game(visitor_of(request), number, timezone.now())
    review = review_of(game, blocked_words())
    context = {
        "game": game,
        "review": review,
        "summary": summary(review),
        "terms": terms_of(review),
        "cards": [_card(review, turn) for turn in range(1, len(review.moves) + 1)],
        "max_listed_words": MAX_LISTED_WORDS,
    }
    return render(request, "review/review.html", context)


def _card(review: Review, turn: int) -> dict[str, Any]:
    *earlier, move = review.moves[:turn]
    history = [(step.played.guess, step.colours) for step in earlier]
    return {
        "turn": turn,
        "move": move,
        "explanation": explanation(move),
        "pictures": pictures_of(move, review.answer),
        "figures": [
            ("Choice", float(move.choice), tone_of(move.choice)),
            (_LUCK_LABELS[tone_of(move.luck)], float(move.luck), tone_of(move.luck)),
        ],
        "probes_too_late": turn == MAX_ATTEMPTS and not move.pick.can_win,
        "explorer_url": explorer_url(history, hard_mode=review.hard_mode, tried=move.played.guess),
    }
