"""An admin's changes to games and players. Each shows in every figure at once."""

from django.db.models import QuerySet

from games.figures.changes import changing, rankings_changed
from games.models import Game, Player


def set_games_excluded(games: QuerySet[Game], excluded: bool) -> None:
    with changing(games):
        games.update(excluded=excluded)
        rankings_changed.send(Game)


def set_players_excluded(players: QuerySet[Player], excluded: bool) -> None:
    """Covers their past and future games. A game excluded on its own stays so."""
    with changing(Game.objects.filter(player__in=players)):
        players.update(excluded=excluded)
        rankings_changed.send(Game)


def delete_games(games: QuerySet[Game]) -> None:
    with changing(games):
        games.delete()
        rankings_changed.send(Game)
