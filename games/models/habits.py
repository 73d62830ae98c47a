"""Games kept from elsewhere, and the derived rows behind a player's habits.

Neither points at a `Player`, because that outlives a deleted account and these must not.
"""

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models.games import MAX_GUESSES_CHARACTERS
from solver.feedback import history_of
from solver.wordlist import WordList
from solver.words import MAX_LENGTH, final_score
from wordlists.models import StoredList, words_of

_ONE_OWNER = Q(user__isnull=False, visitor_key__isnull=True) | Q(
    user__isnull=True, visitor_key__isnull=False
)


class FinishedPlay(models.Model):
    """All that the bot needs to go through a game."""

    word_list = models.ForeignKey(StoredList, models.PROTECT, related_name="+")
    guesses = models.CharField(max_length=MAX_GUESSES_CHARACTERS)
    answer = models.CharField(max_length=MAX_LENGTH)
    hard_mode = models.BooleanField(default=False)

    class Meta:
        abstract = True

    @property
    def words(self) -> list[str]:
        return self.guesses.split(",")

    @property
    def list_words(self) -> WordList:
        return words_of(self.word_list_id)

    @property
    def history(self) -> list[tuple[str, str]]:
        return history_of(self.words, self.answer)


class KeptGame(FinishedPlay):
    """A game played elsewhere, which an account or a browser chose to keep for its habits."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        "kept_games",
        null=True,
        blank=True,
        db_index=False,
    )
    visitor_key = models.UUIDField(null=True, blank=True, editable=False)
    kept_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.CheckConstraint(name="a_kept_game_has_one_owner", condition=_ONE_OWNER),
            # These are also the indexes by which an owner's games are found.
            models.UniqueConstraint(
                fields=["user", "word_list", "guesses", "answer"],
                name="an_account_keeps_a_game_once",
            ),
            models.UniqueConstraint(
                fields=["visitor_key", "word_list", "guesses", "answer"],
                name="a_browser_keeps_a_game_once",
            ),
        ]

    def __str__(self) -> str:
        return f"Kept game {self.pk}"

    @property
    def score(self) -> int:
        return final_score(self.words, self.answer)


class HabitStudy(models.Model):
    """The sums over one owner's studied games. Derived: delete it, and it is built again."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", null=True, blank=True
    )
    visitor_key = models.UUIDField(null=True, blank=True, unique=True, editable=False)
    # The fields of `Totals`, in games/review/habits/totals.py.
    totals = models.JSONField(default=dict)
    games_waiting = models.PositiveIntegerField(default=0)
    changed_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        verbose_name_plural = "habit studies"
        constraints = [
            models.CheckConstraint(name="a_habit_study_has_one_owner", condition=_ONE_OWNER)
        ]
        indexes = [
            models.Index(
                fields=["changed_at"], condition=Q(games_waiting__gt=0), name="studies_behind"
            )
        ]

    def __str__(self) -> str:
        return f"Habit study {self.pk}"


class GameKind(models.TextChoices):
    DAILY = "daily"
    PRACTICE = "practice"
    KEPT = "kept"


class StudiedGame(FinishedPlay):
    """A game as it entered a study, so that the sums can be made again without the bot."""

    study = models.ForeignKey(HabitStudy, models.CASCADE, "games", db_index=False)
    # A copy must not keep a list from being deleted once its game is gone.
    word_list = models.ForeignKey(StoredList, models.CASCADE, related_name="+")
    kind = models.CharField(max_length=8, choices=GameKind)
    game_id = models.BigIntegerField()
    played_at = models.DateTimeField()
    opener = models.CharField(max_length=MAX_LENGTH)
    score = models.PositiveSmallIntegerField()
    # A game that has no review has no moves, and null for its figures.
    moves = models.JSONField(default=list)
    opener_choice = models.FloatField(null=True)
    choice = models.FloatField(null=True)
    luck = models.FloatField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["study", "kind", "game_id"], name="a_study_has_a_game_once"
            )
        ]

    def __str__(self) -> str:
        return f"Study of {self.kind} game {self.game_id}"
