"""The solver's review, for a stored game."""

from collections.abc import Container

from games.models import Game
from sitekit.refusals import Conflict
from solver.review import Review, review_game


def review_of(game: Game, blocked: Container[str] = ()) -> Review:
    """A game in which hard mode was switched off is an ordinary game from its start."""
    answer, words = game.puzzle.answer, game.puzzle.words
    if not words.is_answer(answer):
        raise Conflict(
            "no_review", "This word has left the answer list, so the bot cannot play it."
        )
    return review_game(game.words, answer, hard_mode=game.hard_mode, blocked=blocked, words=words)
