"""A league that follows another site's game."""

from datetime import date, timedelta

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models.leagues import League
from solver.words import LOSS_SCORE, MAX_ATTEMPTS, MAX_LENGTH

MAX_GAME_NAME_LENGTH = 40
MAX_GUEST_NAME_LENGTH = 40
_MAX_COLOURS_CHARACTERS = MAX_ATTEMPTS * (MAX_LENGTH + 1) - 1


class OutsideGame(models.Model):
    league = models.OneToOneField(
        League, models.CASCADE, primary_key=True, related_name="outside_game"
    )
    name = models.CharField(max_length=MAX_GAME_NAME_LENGTH)  # As its share text begins.
    day_of_zero = models.DateField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name

    def number_on(self, day: date) -> int:
        return (day - self.day_of_zero).days

    def day_of(self, number: int) -> date:
        return self.day_of_zero + timedelta(number)


class Sender(models.Model):
    """Whose results they are: a member's, or those of a guest who has only a name."""

    league = models.ForeignKey(League, models.CASCADE, related_name="senders", db_index=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="senders", null=True, blank=True
    )
    # A member has one while a guest is tied to them, and the guest gets it back when untied.
    guest_name = models.CharField(max_length=MAX_GUEST_NAME_LENGTH, blank=True)
    # The first day of the first month that closed, or will close, after the member left.
    gone_from = models.DateField(null=True, blank=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["league", "user"], name="a_member_is_one_sender")
        ]

    def __str__(self) -> str:
        return self.user.username if self.user else self.guest_name


class BaseResult(models.Model):
    number = models.PositiveIntegerField()
    score = models.PositiveSmallIntegerField()
    hard_mode = models.BooleanField(default=False)
    # Rows of feedback with commas between them, or empty if the text had only a heading.
    colours = models.CharField(max_length=_MAX_COLOURS_CHARACTERS, blank=True)

    class Meta:
        abstract = True

    @property
    def score_label(self) -> str:
        return "X" if self.score == LOSS_SCORE else str(self.score)

    @property
    def rows(self) -> list[str]:
        return self.colours.split(",") if self.colours else []


class OutsideResult(BaseResult):
    sender = models.ForeignKey(Sender, models.CASCADE, related_name="results", db_index=False)
    # None if a member pasted it.
    chat_import = models.ForeignKey(
        "games.ChatImport", models.CASCADE, related_name="results", null=True, blank=True
    )

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["sender", "number"], name="one_outside_result_a_day"),
            models.CheckConstraint(
                name="an_outside_score_is_in_range", condition=Q(score__range=(1, LOSS_SCORE))
            ),
        ]

    def __str__(self) -> str:
        return f"Result {self.number} of sender {self.sender_id}"


class SetAsideResult(BaseResult):
    """A tied guest's, for a day that the member had pasted. It counts again if they are untied."""

    sender = models.ForeignKey(Sender, models.CASCADE, related_name="set_aside", db_index=False)
    chat_import = models.ForeignKey("games.ChatImport", models.CASCADE, related_name="set_aside")

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(fields=["sender", "number"], name="one_set_aside_result_a_day")
        ]

    def __str__(self) -> str:
        return f"Set-aside result {self.number} of sender {self.sender_id}"
