"""Closed days summed once, so that the all-time leaderboard does not read every game.

The roll-up only saves time. Readers add whatever lies after it, so it may lag or be discarded.
"""

from dataclasses import asdict
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from games import days
from games.models import Game, Puzzle, RolledUpTotals
from games.totals import Totals, combined, totals_of

# A finish that was judged just in time may still be committing as its day closes.
SETTLING_TIME = timedelta(minutes=10)


def rolled_up() -> tuple[int, dict[UUID, Totals]]:
    """The last puzzle that is summed, and the sums. One query, so the two agree."""
    columns = ("through", "player", "games", "points", "compared", "margin")
    rows = list(RolledUpTotals.objects.values_list(*columns))
    return (rows[0][0] if rows else 0), {player: Totals(*sums) for _, player, *sums in rows}


def roll_up(now: datetime) -> None:
    last = Puzzle.objects.filter(date__lte=days.last_closed(now - SETTLING_TIME)).first()
    if last is None or RolledUpTotals.objects.filter(through__gte=last.number).exists():
        return
    with transaction.atomic():
        _lock()
        through, totals = rolled_up()
        newly_closed = Game.objects.filter(puzzle__gt=through, puzzle__lte=last.number)
        totals = combined([totals, totals_of(newly_closed, last.number)])
        RolledUpTotals.objects.all().delete()
        RolledUpTotals.objects.bulk_create(
            RolledUpTotals(player_id=player, through=max(through, last.number), **asdict(sums))
            for player, sums in totals.items()
        )


def discard_from(puzzle_number: int) -> None:
    """Call inside the transaction that changes this puzzle's games."""
    _lock()
    RolledUpTotals.objects.filter(through__gte=puzzle_number).delete()


def _lock() -> None:
    # The roll-up may have no rows to lock, and puzzle 1 is always there.
    Puzzle.objects.select_for_update(no_key=True).get(number=1)
