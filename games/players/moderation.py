"""An admin's changes to games and players. Each shows in every figure at once."""

from django.db.models import QuerySet

from games.leaderboard.rankings import drop_rankings_on_commit
from games.models import Game, Player
from games.tallies import changing


def set_games_excluded(games: QuerySet[Game], excluded: bool) -> None:
    with changing(games):
        games.update(excluded=excluded)
        drop_rankings_on_commit()


def set_players_excluded(players: QuerySet[Player], excluded: bool) -> None:
    """Covers their past and future games. A game excluded on its own stays so."""
    with changing(Game.objects.filter(player__in=players)):
        players.update(excluded=excluded)
        drop_rankings_on_commit()


def delete_games(games: QuerySet[Game]) -> None:
    with changing(games):
        games.delete()
        drop_rankings_on_commit()
