"""An admin's changes to games and players. Each shows in every figure at once."""

from django.db import transaction
from django.db.models import QuerySet

from games.models import Game, Player
from games.tallies import rebuild_tallies


@transaction.atomic
def set_games_excluded(games: QuerySet[Game], excluded: bool) -> None:
    puzzles = _lock_and_list_puzzles(games)
    games.update(excluded=excluded)
    rebuild_tallies(puzzles)


@transaction.atomic
def set_players_excluded(players: QuerySet[Player], excluded: bool) -> None:
    """Covers their past and future games. A game excluded on its own stays so."""
    puzzles = _lock_and_list_puzzles(Game.objects.filter(player__in=players))
    players.update(excluded=excluded)
    rebuild_tallies(puzzles)


@transaction.atomic
def delete_games(games: QuerySet[Game]) -> None:
    puzzles = _lock_and_list_puzzles(games)
    games.delete()
    rebuild_tallies(puzzles)


def _lock_and_list_puzzles(games: QuerySet[Game]) -> set[int]:
    # A finish in flight then ends before the recount, or sees this change.
    locked = Game.objects.filter(pk__in=games.values("pk")).select_for_update().order_by("pk")
    return set(locked.values_list("puzzle", flat=True))
