"""Keeps what everyone else played in step with changes to their games."""

from django.dispatch import receiver

from games.figures.changes import games_changed
from games.review.crowd.upkeep import note_changed_games


@receiver(games_changed)
def follow_changed_games(puzzle_numbers: set[int], **_: object) -> None:
    note_changed_games(puzzle_numbers)
