"""The crowd's rows. All are derived, and deleting a day has it built again."""

from django.db import models

from games.models.puzzles import Puzzle


class CrowdDay(models.Model):
    puzzle = models.OneToOneField(Puzzle, models.CASCADE, primary_key=True, related_name="crowd")
    # Counts the exclusions and adoptions on this day. Finished games are counted by its tally.
    changes = models.PositiveBigIntegerField(default=0)
    # `changes` and the tally's `played` when the tree was last up to date. Null if it never was.
    changes_seen = models.PositiveBigIntegerField(null=True)
    played_seen = models.PositiveIntegerField(null=True)
    # Counts the writes to the tree, so that work done without a lock can tell if it still holds.
    steps = models.PositiveBigIntegerField(default=0)
    # Total choice and luck of all the games in the tree.
    choice = models.FloatField(default=0)
    luck = models.FloatField(default=0)

    def __str__(self) -> str:
        return f"Crowd of puzzle {self.pk}"


class CrowdGame(models.Model):
    """A game as it entered the tree, so that it can be taken out even after it is deleted."""

    game_id = models.BigIntegerField(primary_key=True)
    day = models.ForeignKey(CrowdDay, models.CASCADE, related_name="entered")
    guesses = models.TextField()
    hard_mode = models.BooleanField()

    def __str__(self) -> str:
        return f"Game {self.pk} in the crowd"


class CrowdPosition(models.Model):
    """The games that began with these guesses. A day has one answer, so the colours follow."""

    day = models.ForeignKey(CrowdDay, models.CASCADE, related_name="positions", db_index=False)
    guesses = models.TextField(blank=True)
    # All but the last of the guesses.
    earlier = models.TextField(blank=True)
    games = models.PositiveIntegerField(default=0)
    # Sums over the moves that were made from here.
    choice = models.FloatField(default=0)
    luck = models.FloatField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["day", "guesses"], name="a_crowd_has_a_position_once")
        ]
        indexes = [
            models.Index(fields=["day", "earlier", "-games", "guesses"], name="commonest_guesses")
        ]

    def __str__(self) -> str:
        return f"A position of puzzle {self.day_id}"
