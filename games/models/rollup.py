"""The roll-up's rows. All are derived from the games, by games/figures/rollup/."""

import uuid

from django.db import models

from games.models.puzzles import Puzzle


class RollUp(models.Model):
    """The one row that says what has been summed, with the sums that belong to no player."""

    through = models.PositiveIntegerField(default=0)
    # Replaced by every change, so that work done without a lock can tell whether it still holds.
    version = models.UUIDField(default=uuid.uuid4)
    time_zone = models.TextField()
    newest_game = models.PositiveBigIntegerField(default=0)
    has_totals = models.BooleanField(default=False)
    openers = models.JSONField(default=dict)
    unfinished = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Roll-up through puzzle {self.through}"


class RolledUpDay(models.Model):
    """A day's finishers and their total score, as they were when the day was summed."""

    puzzle = models.OneToOneField(Puzzle, models.CASCADE, primary_key=True, related_name="summed")
    played = models.PositiveIntegerField()
    points = models.PositiveIntegerField()
    # What exclusions and adoptions have added to the tally's `played` since. Any other difference
    # means that a game was finished after the day was summed.
    recounted = models.IntegerField(default=0)

    def __str__(self) -> str:
        return f"Field of puzzle {self.pk}"
