import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse

from games.models.games import BaseGame, play_constraints
from solver.wordlist import WordList
from solver.words import MAX_LENGTH
from wordlists.models import StoredList, words_of

_CODE_BYTES = 16


def new_challenge_code() -> str:
    return secrets.token_hex(_CODE_BYTES)


class PracticeList(models.Model):
    """A list that an admin offers for practice, beside the daily one."""

    word_list = models.OneToOneField(
        StoredList, models.CASCADE, primary_key=True, related_name="practice_offer"
    )

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Offer of {self.word_list} for practice"


class Challenge(models.Model):
    """A word behind a link. It belongs to nobody, so the link outlasts its maker's account."""

    code = models.CharField(
        max_length=2 * _CODE_BYTES, primary_key=True, default=new_challenge_code, editable=False
    )
    word_list = models.ForeignKey(StoredList, models.PROTECT, "challenges")
    answer = models.CharField(max_length=MAX_LENGTH)
    chosen = models.BooleanField("chosen by a player, not drawn", default=False)
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Challenge of {self.created_at:%Y-%m-%d}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.code])


class PracticeGame(BaseGame):
    """A practice game of an account or a browser.

    It does not point at a `Player`, because that outlives a deleted account and this must not.
    """

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        "practice_games",
        null=True,
        blank=True,
        db_index=False,
    )
    visitor_key = models.UUIDField(null=True, blank=True, editable=False)
    word_list = models.ForeignKey(StoredList, models.PROTECT, "practice_games")
    answer = models.CharField(max_length=MAX_LENGTH)
    challenge = models.ForeignKey(Challenge, models.PROTECT, "games", null=True, blank=True)
    # A friend may choose the hardest word they know, so such a game is in no statistics.
    counts = models.BooleanField(default=True)
    # A replay starts with this many rows of an earlier game.
    given_rows = models.PositiveSmallIntegerField(default=0, db_default=0)

    class Meta:
        constraints = [
            *play_constraints("practice_game"),
            models.CheckConstraint(
                name="a_practice_game_has_one_owner",
                condition=Q(user__isnull=False, visitor_key__isnull=True)
                | Q(user__isnull=True, visitor_key__isnull=False),
            ),
            # These are also the indexes by which an owner's games are found.
            models.UniqueConstraint(
                fields=["user", "challenge"], name="an_account_plays_a_challenge_once"
            ),
            models.UniqueConstraint(
                fields=["visitor_key", "challenge"], name="a_browser_plays_a_challenge_once"
            ),
        ]
        indexes = [
            models.Index(
                fields=["started_at"], condition=Q(user=None), name="anonymous_practice_by_age"
            )
        ]

    def __str__(self) -> str:
        return f"Practice game {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("practice-game", args=[self.pk])

    @property
    def hidden_word(self) -> str:
        return self.answer

    @property
    def list_words(self) -> WordList:
        return words_of(self.word_list_id)
