"""Boards, and the standing ones that every site has."""

from typing import Self

from django.db import models
from django.db.models import Case, Q, When
from django.urls import reverse

from arena.judge import Runtime
from solver.rules import OPEN_BOARD, OPEN_RULES, STANDING_RULES, Rules
from solver.wordlist import WordList
from solver.words import Rulebook
from wordlists.apps import EVERY_WORD_KEY
from wordlists.models import StoredList, words_of

# Every site has these, and shows them in this order. All but the open one use the original list.
STANDING_BOARDS: dict[str, dict[str, object]] = {
    name: {"rulebook": rules.rulebook.value, "hard_mode": rules.hard_mode}
    for name, rules in (STANDING_RULES | {OPEN_BOARD: OPEN_RULES}).items()
}
STANDING_BOARDS[OPEN_BOARD]["word_list_id"] = EVERY_WORD_KEY
__all__ = ["MAX_BOARD_NAME_LENGTH", "RULEBOOK_CHOICES", "STANDING_BOARDS", "Board"]

MAX_BOARD_NAME_LENGTH = 40
RULEBOOK_CHOICES = [(rulebook.value, rulebook.value) for rulebook in Rulebook]
RUNTIME_LABELS = {Runtime.PYTHON: "Python", Runtime.WASM: "WebAssembly"}
RUNTIME_CHOICES = [(runtime.value, label) for runtime, label in RUNTIME_LABELS.items()]


class BoardQuerySet(models.QuerySet["Board"]):
    def public(self) -> Self:
        """What anyone may see and enter. Pages, the API and the entries' visibility ask here."""
        return self.filter(listed=True)

    def in_order(self) -> Self:
        """The standing boards, then the others by name."""
        places = [When(name=name, then=place) for place, name in enumerate(STANDING_BOARDS)]
        return self.order_by(Case(*places, default=len(places)), "name")


class Board(models.Model):
    """Entries ranked under one word list, rulebook and mode.

    None of the three can change, because the verdicts depend on them.
    """

    name = models.SlugField(
        primary_key=True,
        max_length=MAX_BOARD_NAME_LENGTH,
        help_text="Part of its address, and the value of “rules” in the API.",
    )
    word_list = models.ForeignKey(StoredList, models.PROTECT, "boards")
    rulebook = models.CharField(
        max_length=10,
        choices=RULEBOOK_CHOICES,
        help_text="Under golf only the list's answers may be guessed; under classic, any word.",
    )
    hard_mode = models.BooleanField(default=False)
    listed = models.BooleanField(default=True)
    contest = models.ForeignKey("arena.Contest", models.CASCADE, "boards", null=True, blank=True)
    sealed = models.BooleanField(default=False)  # A contest's second board, which decides it.

    objects = BoardQuerySet.as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(name="contest_has_two_boards", fields=["contest", "sealed"]),
            models.CheckConstraint(
                name="contest_boards_are_unlisted",
                condition=Q(contest=None, sealed=False) | Q(contest__isnull=False, listed=False),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        if self.contest:
            return self.contest.get_absolute_url()
        return reverse("arena:board", args=[self.name])

    @property
    def title(self) -> str:
        """What people call it. A contest's board has a name only for the site's own use."""
        if self.contest:
            return f"{self.contest} ({'final' if self.sealed else 'practice'})"
        return self.name

    @property
    def awaits_its_contest(self) -> bool:
        """Until a contest is final, its entries are not compared."""
        return self.contest is not None and not self.contest.is_final

    @property
    def coach_waits(self) -> bool:
        """Nor are they coached, unless the organiser allows it on the practice list."""
        is_allowed = self.contest and self.contest.coach_allowed and not self.sealed
        return self.awaits_its_contest and not is_allowed

    @property
    def ranks_by_mean(self) -> bool:
        return self.contest is not None and self.contest.ranks_by_mean

    @property
    def words(self) -> WordList:
        return words_of(self.word_list_id)

    @property
    def rules(self) -> Rules:
        return Rules(self.words, Rulebook(self.rulebook), self.hard_mode)

    @property
    def answer_count(self) -> int:
        return self.word_list.answer_count

    @property
    def guess_count(self) -> int:
        """Counted without loading the words, so that a page can name many boards."""
        return self.answer_count if self.rulebook == Rulebook.GOLF else self.word_list.guess_count

    @property
    def is_standing(self) -> bool:
        return self.name in STANDING_RULES or self.is_open

    @property
    def is_open(self) -> bool:
        """The standing board with no known optimum. A site's own board may have its name."""
        return self.word_list_id == EVERY_WORD_KEY
