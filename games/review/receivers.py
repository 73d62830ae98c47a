"""Keeps the crowd and a player's kept games in step with changes made by other features."""

from uuid import UUID

from django.contrib.auth.models import User
from django.dispatch import receiver

from games.figures.changes import games_changed
from games.players.adoption import browser_adopted
from games.review.crowd.upkeep import note_changed_games
from games.review.habits.keeping import adopt_kept_games


@receiver(games_changed)
def follow_changed_games(puzzle_numbers: set[int], **_: object) -> None:
    note_changed_games(puzzle_numbers)


@receiver(browser_adopted)
def adopt_kept(user: User, key: UUID, **_: object) -> None:
    adopt_kept_games(user, key)
