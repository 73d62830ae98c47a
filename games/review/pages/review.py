"""The review's page."""

from datetime import datetime
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy
from django.views.decorators.http import require_safe

from games.daily.lookup import finished_game
from games.daily.visitors import visitor_of
from games.review.crowd.comparison import MIN_OTHERS, crowd_beside
from games.review.pages.explorer import explorer_url
from games.review.pictures import pictures_of
from games.review.reviews import review_of
from games.review.sentences import answer_note, beside_the_day, costliest_move, explanation, summary
from games.review.sums import move_terms, terms_of, tone_of
from solver.review import Review
from wordlists.models import StoredList, blocked_words

MAX_LISTED_WORDS = 20
# A bare "Luck +0.3" reads as good news, though it adds guesses.
_LUCK_LABELS = {
    "good": pgettext_lazy("a move's luck", "Lucky"),
    "bad": pgettext_lazy("a move's luck", "Unlucky"),
    "even": gettext_lazy("Luck"),
}


@require_safe
def review_page(request: HttpRequest, number: int) -> HttpResponse:
    now = timezone.now()
    game = finished_game(visitor_of(request), number, now)
    blocked = blocked_words(game.puzzle.word_list_id)
    review = review_of(game, blocked)
    crowd = crowd_beside(game, review, blocked)
    context = review_context(review, game.puzzle.word_list, now)
    context |= {
        "game": game,
        "crowd": crowd,
        "beside_the_day": crowd.day and beside_the_day(review, crowd.day.choice, crowd.day.luck),
        "min_others": MIN_OTHERS,
    }
    for card, others in zip(context["cards"], crowd.moves, strict=True):
        card["others"] = others
    return render(request, "games/review/review.html", context)


def review_context(review: Review, stored: StoredList, now: datetime) -> dict[str, Any]:
    """What a template that extends games/review/base.html needs."""
    list_name = stored.name
    moves = enumerate(move_terms(review), 1)
    return {
        "words": review.words,
        "explorer_url": explorer_url([], list_name=list_name),
        "review": review,
        "note": answer_note(review),
        "summary": summary(review),
        "terms": terms_of(review),
        "costliest_move": costliest_move(review),
        "cards": [_card(review, list_name, turn, *terms) for turn, terms in moves],
        "max_listed_words": MAX_LISTED_WORDS,
    }


def _card(review: Review, list_name: str, turn: int, choice: float, luck: float) -> dict[str, Any]:
    *earlier, move = review.moves[:turn]
    history = [(step.played.guess, step.colours) for step in earlier]
    # A game from elsewhere may have guesses that the explorer refuses.
    is_explorable = not any(review.words.fault(step.played.guess) for step in (*earlier, move))
    return {
        "turn": turn,
        "move": move,
        "explanation": explanation(move, shown_choice=choice),
        "pictures": pictures_of(move, review.answer),
        "figures": [
            (_("Choice"), choice, tone_of(choice)),
            (_LUCK_LABELS[tone_of(luck)], luck, tone_of(luck)),
        ],
        "explorer_url": is_explorable
        and explorer_url(
            history, hard_mode=review.hard_mode, tried=move.played.guess, list_name=list_name
        ),
    }
