"""Each puzzle's count of scores. `games/figures/changes.py` corrects it after an admin's change."""

from django.db.models import F

from games.daily.line import drop_line_on_commit
from games.models import Game, Tally


def add_to_tally(game: Game) -> None:
    """Call inside the transaction that finishes the game."""
    counted = Game.objects.counted().filter(pk=game.pk)
    # Asked of the database, since an admin may have excluded the game since it was read.
    if score := counted.values_list("score", flat=True).first():
        column = Tally.COLUMNS[score - 1]
        Tally.objects.filter(puzzle=game.puzzle).update(**{column: F(column) + 1})
        drop_line_on_commit(game.puzzle)
