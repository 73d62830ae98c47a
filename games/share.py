"""The text that people paste to their friends: colours, and no letters."""

from django.conf import settings

from games.models import Game
from solver.feedback import GREEN, GREY, YELLOW
from solver.words import MAX_ATTEMPTS

_SQUARES = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})
_HIGH_CONTRAST_SQUARES = str.maketrans({GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"})


def share_text(game: Game, high_contrast: bool = False) -> str:
    squares = _HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES
    score = f"{game.score_label}/{MAX_ATTEMPTS}{'*' if game.hard_mode else ''}"
    rows = (colours.translate(squares) for _, colours in game.history)
    return "\n".join([f"{settings.SITE_NAME} {game.puzzle.number:,} {score}", "", *rows])
