import uuid

from django.conf import settings
from django.db import models


class Player(models.Model):
    """An account's games, or one browser's. An anonymous player's id is the key in its cookie."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # The games outlive a deleted account, so that past days' figures stay as they were.
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    excluded = models.BooleanField(default=False)
    simulated = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.user.username if self.user else f"Anonymous {self.id.hex[:6]}"


class RolledUpTotals(models.Model):
    """A player's leaderboard sums over puzzles 1 to `through`. Derived, so safe to delete."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True)
    through = models.PositiveIntegerField()
    games = models.PositiveIntegerField()
    points = models.PositiveIntegerField()
    compared = models.PositiveIntegerField()
    margin = models.FloatField()
    # JSON, by run of days: the four figures above, and the numbers of games and of wins in one or
    # two guesses.
    parts = models.JSONField(default=dict)
    quick_wins = models.JSONField(default=dict)

    class Meta:
        verbose_name_plural = "rolled-up totals"

    def __str__(self) -> str:
        return f"Totals through puzzle {self.through}"
