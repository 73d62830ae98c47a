"""The text that people paste to their friends: colours, and no letters.

It is the same in every language, so that our reader and other people's tools can read it.
"""

from django.conf import settings

from games.models import BaseGame, Game
from solver.feedback import GREEN, GREY, YELLOW
from solver.words import MAX_ATTEMPTS

_SQUARES = str.maketrans({GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"})
_HIGH_CONTRAST_SQUARES = str.maketrans({GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"})
# Squares have no direction of their own. Between two of these marks they run from the right,
# whichever way the chat runs, and the text still begins with the first letter's square.
_ROW_MARKS = {"ltr": "", "rtl": "\N{RIGHT-TO-LEFT MARK}"}


def share_text(game: BaseGame, high_contrast: bool = False) -> str:
    squares = _HIGH_CONTRAST_SQUARES if high_contrast else _SQUARES
    score = f"{game.score_label}/{MAX_ATTEMPTS}{'*' if game.hard_mode else ''}"
    mark = _ROW_MARKS[game.list_words.direction]
    rows = (mark + colours.translate(squares) + mark for _, colours in game.history)
    name = f"{game.puzzle.number:,}" if isinstance(game, Game) else "practice"
    return "\n".join([f"{settings.SITE_NAME} {name} {score}", "", *rows])


def share_texts(game: BaseGame) -> dict[str, str]:
    """For a result dialog. The page picks one, and adds the site's link."""
    return {
        "share_text": share_text(game),
        "high_contrast_share_text": share_text(game, high_contrast=True),
    }
