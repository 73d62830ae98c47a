from django.db import models
from django.urls import reverse

import wordlists.models
from solver.histograms import mean_guesses
from solver.wordlist import WordList
from solver.words import MAX_LENGTH
from wordlists.models import ORIGINAL_KEY, StoredList, words_of

MAX_NOTE_LENGTH = 200


class Puzzle(models.Model):
    """One day's answer. Numbers and dates both run without gaps from the site's first day."""

    number = models.PositiveIntegerField(primary_key=True)
    date = models.DateField(unique=True)
    answer = models.CharField(max_length=MAX_LENGTH)
    word_list = models.ForeignKey(
        StoredList, models.PROTECT, "puzzles", default=ORIGINAL_KEY, db_default=ORIGINAL_KEY
    )
    # An admin's word need not be on the list.
    chosen = models.BooleanField("chosen by an admin", default=False, db_default=False)
    note = models.CharField(max_length=MAX_NOTE_LENGTH, blank=True, default="", db_default="")

    class Meta:
        ordering = ["-number"]

    def __str__(self) -> str:
        # Never the answer: this text appears in the admin's titles and its log.
        return f"Puzzle {self.number:,} ({self.date})"

    def get_absolute_url(self) -> str:
        return reverse("puzzle", args=[self.number])

    @property
    def words(self) -> WordList:
        return words_of(self.word_list_id)

    @property
    def has_a_review(self) -> bool:
        """False if a drawn word has since left the list's answers."""
        return self.chosen or self.words.is_answer(self.answer)


class Tally(models.Model):
    """How many counted games ended on each score, so that the line costs the same at any crowd."""

    COLUMNS = ("won_in_1", "won_in_2", "won_in_3", "won_in_4", "won_in_5", "won_in_6", "lost")

    puzzle = models.OneToOneField(Puzzle, models.CASCADE, primary_key=True)
    won_in_1 = models.PositiveIntegerField(default=0)
    won_in_2 = models.PositiveIntegerField(default=0)
    won_in_3 = models.PositiveIntegerField(default=0)
    won_in_4 = models.PositiveIntegerField(default=0)
    won_in_5 = models.PositiveIntegerField(default=0)
    won_in_6 = models.PositiveIntegerField(default=0)
    lost = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return f"Tally of puzzle {self.pk}"

    @property
    def counts(self) -> list[int]:
        """Games by score, from 1 to a loss."""
        return [getattr(self, column) for column in self.COLUMNS]

    @property
    def played(self) -> int:
        return sum(self.counts)

    @property
    def won(self) -> int:
        return self.played - self.lost

    @property
    def average(self) -> float | None:
        return mean_guesses(self.counts) if self.played else None

    @property
    def winners_average(self) -> float | None:
        return mean_guesses(self.counts[:-1]) if self.won else None

    @property
    def win_percent(self) -> float | None:
        return 100 * self.won / self.played if self.played else None


class Statistics(Tally):
    """Gives the statistics page its place, and its permission, in the admin."""

    class Meta:
        proxy = True
        default_permissions = ["view"]
        verbose_name = verbose_name_plural = "statistics"


class BlockedWord(wordlists.models.BlockedWord):
    """Gives blocked words their place, and their permissions, beside the puzzles in the admin."""

    class Meta:
        proxy = True
