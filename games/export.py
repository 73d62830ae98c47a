"""A person's games and leagues, for the download of their data."""

from typing import Any

from django.contrib.auth.models import User

from games.leagues import leagues_of
from games.models import Game


def games_of(user: User) -> list[dict[str, Any]]:
    games = Game.objects.filter(player__user=user).select_related("puzzle__word_list")
    return [
        {
            "puzzle": game.puzzle.number,
            "date": game.puzzle.date,
            "word_list": game.puzzle.word_list.name,
            "status": game.status,
            "score": game.score,
            "answer": game.revealed_answer,
            "rows": [{"word": word, "feedback": colours} for word, colours in game.history],
            "hard_mode": game.hard_mode,
            "archive": game.archive,
            "ranked": game.ranked,
            "forfeited": game.forfeited,
            "excluded": game.excluded,
            "started_at": game.started_at,
            "finished_at": game.finished_at,
        }
        for game in games.order_by("puzzle__pk")
    ]


def memberships_of(user: User) -> list[dict[str, Any]]:
    return [{"name": each.name, "owner": each.owner_id == user.pk} for each in leagues_of(user)]
