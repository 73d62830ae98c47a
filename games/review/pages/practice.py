"""The review of a practice game."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.http import require_safe

from games.daily.visitors import visitor_of
from games.practice import visibility
from games.review.pages.review import review_context
from games.review.reviews import review_on


@require_safe
def review_page(request: HttpRequest, game_id: int) -> HttpResponse:
    game = visibility.own_finished_game(visitor_of(request), game_id)
    review = review_on(game.word_list_id, game.words, game.answer, hard_mode=game.hard_mode)
    context = review_context(review, game.word_list, timezone.now()) | {"game": game}
    return render(request, "games/review/practice.html", context)
