from codecs import BOM_UTF8
from typing import Self

from django.conf import settings
from django.contrib.auth.models import AnonymousUser, User
from django.db import models
from django.db.models import Q
from django.urls import reverse

from arena.judge import Kind, Verdict
from sitekit.decoding import decode
from solver.histograms import Histogram
from solver.trees import Tree
from solver.words import ANSWERS, Rulebook

MAX_NAME_LENGTH = 60
OPTIMUM_SLUG = "optimum"
# No username has a space, so nobody can pass for the house.
HOUSE_NAME = "The house"

RULEBOOK_CHOICES = [(rulebook.value, rulebook.value) for rulebook in Rulebook]
KIND_CHOICES = [(kind.value, kind.value) for kind in Kind]
VERDICT_CHOICES = [(verdict.value, verdict.value.replace("_", " ")) for verdict in Verdict]

_ON_THE_BOARD = Q(verdict=Verdict.ACCEPTED.value, hidden=False, withdrawn=False)
# Links to an entry keep working while it is judged again.
_PUBLIC = _ON_THE_BOARD | Q(was_accepted=True, verdict="", hidden=False, withdrawn=False)


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"


class SubmissionQuerySet(models.QuerySet["Submission"]):
    def entries(self) -> Self:
        """What stands on the boards: accepted, and neither hidden nor withdrawn."""
        return self.filter(_ON_THE_BOARD)

    def unfinished(self) -> Self:
        return self.filter(status__in=[Status.QUEUED, Status.RUNNING])

    def visible_to(self, user: User | AnonymousUser) -> Self:
        if not user.is_authenticated:
            return self.filter(_PUBLIC)
        if user.has_perm("arena.view_submission"):
            return self.all()
        return self.filter(_PUBLIC | Q(author=user))


class Submission(models.Model):
    """An upload, its place in the queue and its verdict. Bulky parts have tables of their own."""

    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, "submissions", null=True, blank=True
    )
    house_slug = models.SlugField(blank=True, db_index=False)
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    rulebook = models.CharField(max_length=10, choices=RULEBOOK_CHOICES)
    kind = models.CharField(max_length=10, choices=KIND_CHOICES)
    size_bytes = models.PositiveIntegerField()
    created_at = models.DateTimeField()

    published = models.BooleanField("source published by its author", default=False)
    withdrawn = models.BooleanField("withdrawn by its author", default=False)
    hidden = models.BooleanField("hidden by an admin", default=False)

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    queued_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    tries = models.PositiveSmallIntegerField(default=0)
    lease_token = models.UUIDField(null=True, blank=True)
    lease_expires_at = models.DateTimeField(null=True, blank=True)
    answers_done = models.PositiveSmallIntegerField(default=0)

    verdict = models.CharField(max_length=20, choices=VERDICT_CHOICES, blank=True)
    was_accepted = models.BooleanField("accepted until it was last judged again", default=False)
    message = models.TextField(blank=True)
    histogram = models.JSONField(null=True, blank=True)
    rank_key = models.TextField(blank=True)
    mean = models.FloatField(null=True, blank=True)
    obeys_hard_mode = models.BooleanField(default=False)
    cpu_seconds = models.FloatField(null=True, blank=True)
    peak_memory_bytes = models.PositiveBigIntegerField(null=True, blank=True)

    objects = SubmissionQuerySet.as_manager()

    # Set by `boards.with_ranks`: a rank depends on every other entry, so none is stored.
    rank: int | None = None

    class Meta:
        indexes = [
            models.Index(fields=["rulebook", "rank_key", "id"], name="submission_board"),
            models.Index(fields=["status"], name="submission_queue"),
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
                fields=["house_slug", "rulebook"],
                condition=~Q(house_slug=""),
            ),
            models.UniqueConstraint(
                name="author_holds_one_worker",
                fields=["author"],
                condition=Q(status=Status.RUNNING),
            ),
            models.CheckConstraint(
                name="submission_runs_only_under_a_lease",
                condition=Q(
                    status=Status.RUNNING, lease_token__isnull=False, lease_expires_at__isnull=False
                )
                | ~Q(status=Status.RUNNING) & Q(lease_token__isnull=True),
            ),
            models.CheckConstraint(
                name="submission_ends_by_verdict_or_withdrawal",
                condition=Q(status=Status.DONE) & (~Q(verdict="") | Q(withdrawn=True))
                | ~Q(status=Status.DONE) & Q(verdict="", withdrawn=False),
            ),
            models.CheckConstraint(
                name="only_accepted_submissions_are_ranked",
                condition=Q(verdict=Verdict.ACCEPTED.value) & ~Q(rank_key="")
                | ~Q(verdict=Verdict.ACCEPTED.value) & Q(rank_key=""),
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("arena:entry", args=[self.pk])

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
    def is_program(self) -> bool:
        return self.kind == Kind.PROGRAM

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
        return 1.0 if self.status == Status.DONE else self.answers_done / len(ANSWERS)


class Source(models.Model):
    """The uploaded bytes. They live in the database, so that workers need no shared disk."""

    submission = models.OneToOneField(Submission, models.CASCADE, primary_key=True)
    content = models.BinaryField()

    def __str__(self) -> str:
        return f"Source of submission {self.pk}"

    @property
    def text(self) -> str:
        return decode(bytes(self.content))

    @property
    def survives_editing(self) -> bool:
        """Whether its text, sent back from a page as UTF-8, is still the same program."""
        content, text = bytes(self.content), self.text
        if "\0" in text:
            return False
        # Python reads the bytes themselves when one of the first two lines names their encoding.
        if any(b"coding" in line for line in content.split(b"\n", 2)[:2]):
            return text.encode() == content.removeprefix(BOM_UTF8).replace(b"\r\n", b"\n")
        return True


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
