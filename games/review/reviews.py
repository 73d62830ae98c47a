"""The solver's review, for a puzzle's game or any other."""

from collections.abc import Container, Sequence

from django.utils.translation import gettext as _

from games.models import Game
from sitekit.refusals import Conflict
from solver.review import Review, review_game
from wordlists.models import blocked_words, words_of


def review_on(list_key: str, guesses: Sequence[str], answer: str, *, hard_mode: bool) -> Review:
    """Of any finished game, on a stored list. An answer that the list lacks joins it."""
    blocked, words = blocked_words(list_key), words_of(list_key)
    return review_game(
        guesses, answer, hard_mode=hard_mode, blocked=blocked, words=words, any_answer=True
    )


def review_of(game: Game, blocked: Container[str] = ()) -> Review:
    """A game in which hard mode was switched off is an ordinary game from its start."""
    answer, words = game.puzzle.answer, game.puzzle.words
    if not game.puzzle.has_a_review:
        raise Conflict(
            "no_review", _("This word has left the answer list, so the bot cannot play it.")
        )
    return review_game(
        game.words, answer, hard_mode=game.hard_mode, blocked=blocked, words=words, any_answer=True
    )
