from typing import Self

from django.db import models
from django.db.models import Q, Value
from django.db.models.functions import Length, Replace, TruncDate
from django.db.models.lookups import LessThan
from django.utils import timezone

from games.models.players import Player
from games.models.puzzles import Puzzle
from solver.feedback import history_of
from solver.wordlist import WordList
from solver.words import LOSS_SCORE, MAX_ATTEMPTS, MAX_LENGTH

MAX_GUESSES_CHARACTERS = MAX_ATTEMPTS * (MAX_LENGTH + 1) - 1


class Status(models.TextChoices):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"


class BaseGame(models.Model):
    """What a daily game and a practice game have in common: guesses at a hidden word."""

    guesses = models.CharField(max_length=MAX_GUESSES_CHARACTERS)
    hard_mode = models.BooleanField(default=False)
    score = models.PositiveSmallIntegerField(null=True, blank=True)
    started_at = models.DateTimeField()
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    @property
    def hidden_word(self) -> str:
        raise NotImplementedError

    @property
    def list_words(self) -> WordList:
        raise NotImplementedError

    @property
    def words(self) -> list[str]:
        return self.guesses.split(",") if self.guesses else []

    @property
    def history(self) -> list[tuple[str, str]]:
        return history_of(self.words, self.hidden_word)

    @property
    def is_finished(self) -> bool:
        return self.score is not None

    @property
    def status(self) -> Status:
        if not self.is_finished:
            return Status.PLAYING
        return Status.LOST if self.score == LOSS_SCORE else Status.WON

    @property
    def score_label(self) -> str:
        return {Status.PLAYING: "", Status.WON: str(self.score), Status.LOST: "X"}[self.status]

    @property
    def revealed_answer(self) -> str | None:
        return self.hidden_word if self.is_finished else None


def play_constraints(kind: str) -> list[models.BaseConstraint]:
    commas = Length("guesses") - Length(Replace("guesses", Value(",")))
    return [
        models.CheckConstraint(
            name=f"a_{kind}_has_a_score_once_finished",
            condition=Q(score__isnull=True, finished_at__isnull=True)
            | Q(score__isnull=False, score__range=(1, LOSS_SCORE), finished_at__isnull=False),
        ),
        models.CheckConstraint(
            name=f"a_{kind}_has_at_most_six_guesses",
            condition=LessThan(commas, MAX_ATTEMPTS),
        ),
    ]


class GameQuerySet(models.QuerySet["Game"]):
    def included(self) -> Self:
        return self.filter(excluded=False, player__excluded=False)

    def finished(self) -> Self:
        return self.filter(score__isnull=False)

    def counted(self) -> Self:
        """The definition of the line: won or lost in time, and not excluded."""
        return self.included().finished().filter(archive=False)

    def left_unfinished(self) -> Self:
        """Begun on its day and not finished in time, whatever happened later in the archive."""
        day_begun = TruncDate("started_at", tzinfo=timezone.get_default_timezone())
        late = Q(archive=True, puzzle__date=day_begun)
        return self.included().filter(Q(score=None, archive=False) | late)


class Game(BaseGame):
    """One player's play of one puzzle. The first guess stores it."""

    player = models.ForeignKey(Player, models.PROTECT, related_name="games", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="games")
    archive = models.BooleanField(
        default=False, help_text="Started after its day, or finished after the day had closed."
    )
    ranked = models.BooleanField(
        default=False, help_text="Started on its day from an account, so it is on leaderboards."
    )
    forfeited = models.BooleanField(
        default=False,
        db_default=False,
        help_text="A game played signed out took its place, so leaderboards see it as unfinished.",
    )
    excluded = models.BooleanField(default=False)
    # From the review, and stored when first needed, so that finishing a game does not wait for it.
    choice = models.FloatField(null=True, blank=True)
    luck = models.FloatField(null=True, blank=True)

    objects = GameQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_game_a_puzzle"),
            *play_constraints("game"),
        ]

    def __str__(self) -> str:
        return f"{self.player} on puzzle {self.puzzle_id}"

    @property
    def hidden_word(self) -> str:
        return self.puzzle.answer

    @property
    def list_words(self) -> WordList:
        return self.puzzle.words
