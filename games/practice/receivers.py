"""Practice games go along when an account adopts a browser's games."""

from uuid import UUID

from django.contrib.auth.models import User
from django.dispatch import receiver

from games.players.adoption import browser_adopted
from games.practice.retention import adopt_practice_games


@receiver(browser_adopted)
def adopt_practice(user: User, key: UUID, **_: object) -> None:
    adopt_practice_games(user, key)
