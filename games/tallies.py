"""Keeping each puzzle's tally equal to the aggregate of its counted games."""

from collections.abc import Iterable

from django.db import transaction
from django.db.models import Count, F

from games.line import drop_line_on_commit
from games.models import Game, Tally
from games.rollup import discard_from


def add_to_tally(game: Game) -> None:
    """Call inside the transaction that finishes the game."""
    counted = Game.objects.counted().filter(pk=game.pk)
    # Asked of the database, since an admin may have excluded the game since it was read.
    if score := counted.values_list("score", flat=True).first():
        column = Tally.COLUMNS[score - 1]
        Tally.objects.filter(puzzle=game.puzzle).update(**{column: F(column) + 1})
        drop_line_on_commit(game.puzzle)


@transaction.atomic
def rebuild_tallies(puzzle_numbers: Iterable[int]) -> None:
    """Recount these puzzles, after any change other than a finish."""
    numbers = set(puzzle_numbers)
    if not numbers:
        return
    # Locking first makes a finish either visible to the count or added after it, never both.
    locked = Tally.objects.select_for_update(of=["self"]).filter(pk__in=numbers).order_by("pk")
    tallies = list(locked.select_related("puzzle"))
    scores = Game.objects.counted().filter(puzzle__in=numbers).values_list("puzzle", "score")
    counts = {(number, score): games for number, score, games in scores.annotate(Count("pk"))}
    for tally in tallies:
        for score, column in enumerate(Tally.COLUMNS, start=1):
            setattr(tally, column, counts.get((tally.pk, score), 0))
        drop_line_on_commit(tally.puzzle)
    Tally.objects.bulk_update(tallies, Tally.COLUMNS, batch_size=100)
    discard_from(min(numbers))
