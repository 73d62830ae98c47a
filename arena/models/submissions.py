from typing import Any, Self

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import models
from django.db.models import Q
from django.urls import reverse

from arena.judge import Kind, Runtime, Verdict
from arena.models.boards import RULEBOOK_CHOICES, RUNTIME_CHOICES, Board
from arena.models.contests import UNDER_SEAL, contest_submissions_shown_to
from arena.models.leased import RUNS_ONLY_UNDER_A_LEASE, Leased, Status
from arena.models.sources import AttachedSource, Source
from solver.histograms import Histogram
from solver.trees import Tree

MAX_NAME_LENGTH = 60
# The house's tree is the optimum only if the search for it finished.
OPTIMUM_SLUG, BEST_FOUND_SLUG = "optimum", "best-found"
# No username has a space, so nobody can pass for the house.
HOUSE_NAME = "The house"

KIND_CHOICES = [(kind.value, kind.value) for kind in Kind]
VERDICT_CHOICES = [(verdict.value, verdict.value.replace("_", " ")) for verdict in Verdict]

_ON_THE_BOARD = Q(verdict=Verdict.ACCEPTED.value, hidden=False, withdrawn=False)
# Links to an entry keep working while it is judged again.
_PUBLIC = _ON_THE_BOARD | Q(was_accepted=True, verdict="", hidden=False, withdrawn=False)


def _on_a_public_board() -> Q:
    return _PUBLIC & Q(board__in=Board.objects.public())


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def entries(self) -> Self:
        """What stands on the boards: accepted, and neither hidden nor withdrawn."""
        return self.filter(_ON_THE_BOARD)

    def unfinished(self) -> Self:
        return self.filter(status__in=[Status.QUEUED, Status.RUNNING])

    def on_public_boards(self) -> Self:
        """Their entries, and those that are only away to be judged again."""
        return self.filter(_on_a_public_board())

    def visible_to(self, user: User | AnonymousUser) -> Self:
        if user.has_perm("arena.view_submission"):
            return self.exclude(UNDER_SEAL)
        shown = _on_a_public_board() | contest_submissions_shown_to(user, _PUBLIC)
        return self.filter(shown | Q(author=user.pk or 0)).exclude(UNDER_SEAL)

    def of(self, author: User) -> Self:
        """An author's submissions, except copies whose results a contest has not published."""
        return self.filter(author=author).exclude(UNDER_SEAL)


class Submission(Leased):
    """An upload, its place in the queue and its verdict. Bulky parts have tables of their own."""

    NO_PROGRESS = {"answers_done": 0}

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, "submissions", null=True, blank=True
    )
    house_slug = models.SlugField(blank=True, db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    board = models.ForeignKey(Board, models.CASCADE, "submissions", db_index=False)
    # A copy of the board's rulebook. A submission made with only a rulebook goes to the standing
    # board of that name.
    rulebook = models.CharField(max_length=10, choices=RULEBOOK_CHOICES)
    kind = models.CharField(max_length=10, choices=KIND_CHOICES)
    runtime = models.CharField(max_length=10, choices=RUNTIME_CHOICES, blank=True)
    size_bytes = models.PositiveIntegerField()
    created_at = models.DateTimeField()
    source = models.ForeignKey(Source, models.PROTECT, "submissions", "submission")
    attached_source = models.ForeignKey(
        AttachedSource, models.PROTECT, "submissions", "submission", null=True, blank=True
    )
    carried = models.BooleanField("carried over from the round before", default=False)

    published = models.BooleanField("source published by its author", default=False)
    withdrawn = models.BooleanField("withdrawn by its author", default=False)
    hidden = models.BooleanField("hidden by an admin", default=False)

    answers_done = models.PositiveSmallIntegerField(default=0)

    verdict = models.CharField(max_length=20, choices=VERDICT_CHOICES, blank=True)
    was_accepted = models.BooleanField("accepted until it was last judged again", default=False)
    message = models.TextField(blank=True)
    histogram = models.JSONField(null=True, blank=True)
    rank_key = models.TextField(blank=True)
    # A hash of its last accepted tree. It stays while the submission is judged again.
    tree_digest = models.CharField(max_length=64, blank=True)
    mean = models.FloatField(null=True, blank=True)
    obeys_hard_mode = models.BooleanField(default=False)
    cpu_seconds = models.FloatField(null=True, blank=True)
    peak_memory_bytes = models.PositiveBigIntegerField(null=True, blank=True)
    fuel = models.PositiveBigIntegerField(null=True, blank=True)

    objects = SubmissionQuerySet.as_manager()

    # Set by `with_ranks` in arena/entries/ranks.py. A rank depends on every other entry, so none is
    # stored.
    rank: int | None = None
    same_tree_as: "Submission | None" = None

    class Meta:
        indexes = [
            models.Index(fields=["board", "rank_key", "id"], name="submission_board"),
            models.Index(fields=["status"], name="submission_queue"),
            models.Index(fields=["tree_digest"], name="submission_tree"),
            models.Index(fields=["author", "finished_at"], name="submission_last_turn"),
        ]
        constraints = [
            models.CheckConstraint(
                name="submission_is_by_an_author_or_the_house",
                condition=Q(author__isnull=False, house_slug="")
                | Q(author__isnull=True) & ~Q(house_slug=""),
            ),
            models.UniqueConstraint(
                name="house_bot_enters_a_board_once",
                fields=["house_slug", "board"],
                condition=~Q(house_slug=""),
            ),
            models.UniqueConstraint(
                name="author_holds_one_worker",
                fields=["author"],
                condition=Q(status=Status.RUNNING),
            ),
            models.CheckConstraint(
                name="submission_runs_only_under_a_lease",
                condition=RUNS_ONLY_UNDER_A_LEASE,
            ),
            models.CheckConstraint(
                name="submission_ends_by_verdict_or_withdrawal",
                condition=Q(status=Status.DONE) & (~Q(verdict="") | Q(withdrawn=True))
                | ~Q(status=Status.DONE) & Q(verdict="", withdrawn=False),
            ),
            models.CheckConstraint(
                name="only_programs_have_a_runtime",
                condition=Q(kind=Kind.PROGRAM.value) | Q(runtime=""),
            ),
            models.CheckConstraint(
                name="only_accepted_submissions_are_ranked",
                condition=Q(verdict=Verdict.ACCEPTED.value) & ~Q(rank_key="")
                | ~Q(verdict=Verdict.ACCEPTED.value) & Q(rank_key=""),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.board_id:
            self.rulebook = self.board.rulebook
        else:
            self.board_id = str(self.rulebook)
        if self.is_program and not self.runtime:
            self.runtime = Runtime.PYTHON.value
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("arena:entry", args=[self.pk])

    @classmethod
    def given_up(cls, reason: str) -> dict[str, object]:
        message = f"{reason} This is the site's fault, not the bot's."
        return {"verdict": Verdict.JUDGE_ERROR.value, "message": message}

    @property
    def author_name(self) -> str:
        return self.author.get_username() if self.author else HOUSE_NAME

    @property
    def is_house(self) -> bool:
        return bool(self.house_slug)

    @property
    def is_optimum(self) -> bool:
        return self.house_slug == OPTIMUM_SLUG

    @property
    def is_best_found(self) -> bool:
        return self.house_slug == BEST_FOUND_SLUG

    @property
    def is_program(self) -> bool:
        return self.kind == Kind.PROGRAM

    @property
    def is_module(self) -> bool:
        return self.runtime == Runtime.WASM

    @property
    def opens_in_the_editor(self) -> bool:
        return self.is_program and not self.is_module and self.source.survives_editing

    @property
    def is_accepted(self) -> bool:
        return self.verdict == Verdict.ACCEPTED

    @property
    def is_entry(self) -> bool:
        return self.is_accepted and not self.hidden and not self.withdrawn

    @property
    def awaits_new_verdict(self) -> bool:
        return self.was_accepted and not self.verdict

    @property
    def is_public(self) -> bool:
        return (self.is_accepted or self.awaits_new_verdict) and not (self.hidden or self.withdrawn)

    @property
    def counts(self) -> Histogram:
        """The histogram, and an empty one where there is none."""
        return tuple(self.histogram or ())

    @property
    def progress(self) -> float:
        return 1.0 if self.status == Status.DONE else self.answers_done / self.board.answer_count


class Report(models.Model):
    """What judging left behind: the tree, if it was accepted, and what the bot printed."""

    submission = models.OneToOneField(Submission, models.CASCADE, primary_key=True)
    tree = models.TextField(blank=True)
    log = models.TextField(blank=True)
    notes = models.JSONField(default=list, blank=True)

    def __str__(self) -> str:
        return f"Report on submission {self.pk}"

    def read_tree(self) -> Tree:
        return Tree.from_text(self.tree)
