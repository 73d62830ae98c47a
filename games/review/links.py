"""The link that holds a whole game."""

from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from solver.typed_games import TypedGame


def review_url(game: TypedGame, list_name: str = "") -> str:
    """The review's address. The words are encoded, so that a link in a chat spoils nothing."""
    missed = "" if game.answer in game.guesses else game.answer
    packed = f"{' '.join(game.guesses)},{missed},{game.hard_mode}"
    query = {"list": list_name, "game": urlsafe_base64_encode(packed.encode())}
    return reverse("review-any", query={name: value for name, value in query.items() if value})
