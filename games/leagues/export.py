"""A person's leagues, for the download of their data."""

from collections.abc import Iterable
from typing import Any

from django.contrib.auth.models import User

from games.leagues.membership import leagues_of
from games.models import OutsideGame, OutsideResult, Sender, SetAsideResult


def memberships_of(user: User) -> list[dict[str, Any]]:
    return [{"name": each.name, "owner": each.owner_id == user.pk} for each in leagues_of(user)]


def outside_results_of(user: User) -> list[dict[str, Any]]:
    """For each league that holds any, also one that the person has left."""
    senders = user.senders.select_related("league__outside_game").order_by("pk")
    return [_results_in_league(each) for each in senders.prefetch_related("results", "set_aside")]


def _results_in_league(sender: Sender) -> dict[str, Any]:
    game = sender.league.outside_game
    return {
        "league": sender.league.name,
        "game": game.name,
        "tied_guest": sender.guest_name or None,
        "results": _results(sender.results.all(), game),
        "set_aside": _results(sender.set_aside.all(), game),
    }


def _results(
    results: Iterable[OutsideResult | SetAsideResult], game: OutsideGame
) -> list[dict[str, Any]]:
    return [
        {
            "number": result.number,
            "date": game.day_of(result.number),
            "score": result.score,
            "hard_mode": result.hard_mode,
            "colours": result.rows,
            "imported": result.chat_import_id is not None,
        }
        for result in sorted(results, key=lambda result: result.number)
    ]
