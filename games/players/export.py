"""A person's games, for the download of their data."""

from typing import Any

from django.contrib.auth.models import User

from games.models import BaseGame, BroughtRecord, Game, PracticeGame


def games_of(user: User) -> list[dict[str, Any]]:
    games = Game.objects.filter(player__user=user).select_related("puzzle__word_list")
    return [
        {
            "puzzle": game.puzzle.number,
            "date": game.puzzle.date,
            "word_list": game.puzzle.word_list.name,
            **_play_of(game),
            "archive": game.archive,
            "ranked": game.ranked,
            "forfeited": game.forfeited,
            "excluded": game.excluded,
        }
        for game in games.order_by("puzzle__pk")
    ]


def practice_games_of(user: User) -> list[dict[str, Any]]:
    games = PracticeGame.objects.filter(user=user).select_related("word_list")
    return [
        {"word_list": game.word_list.name, **_play_of(game), "challenge": game.challenge_id}
        for game in games.order_by("pk")
    ]


def brought_record_of(user: User) -> dict[str, Any] | None:
    if not (record := BroughtRecord.objects.filter(user=user).first()):
        return None
    return {
        "played": record.played,
        "wins_by_guesses": record.wins,
        "current_streak": record.current_streak,
        "best_streak": record.best_streak,
        "as_of": record.as_of,
    }


def _play_of(game: BaseGame) -> dict[str, Any]:
    return {
        "status": game.status,
        "score": game.score,
        "answer": game.revealed_answer,
        "rows": [{"word": word, "feedback": colours} for word, colours in game.history],
        "hard_mode": game.hard_mode,
        "started_at": game.started_at,
        "finished_at": game.finished_at,
    }
