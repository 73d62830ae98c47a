from django.db import models
from django.db.models import Q

from arena.models.boards import Board
from arena.models.leased import RUNS_ONLY_UNDER_A_LEASE, Leased, Status

OPTIMUM_SEARCH = "optimum"
COACHING = "coaching"


class Outcome(models.TextChoices):
    FINISHED = "finished"
    OUT_OF_TIME = "out_of_time"
    OUT_OF_MEMORY = "out_of_memory"
    FAILED = "failed"


class Job(Leased):
    """Slow work that nobody waits for. `arena.queue.jobs.kinds` says what each kind does."""

    kind = models.CharField(max_length=20)
    board = models.ForeignKey(Board, models.CASCADE, "jobs")
    # For work on one entry of the board.
    submission = models.ForeignKey(
        "arena.Submission", models.CASCADE, "jobs", null=True, blank=True
    )
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)
    message = models.TextField(blank=True)
    cpu_seconds = models.FloatField("CPU seconds", null=True, blank=True)

    class Meta:
        verbose_name = "background job"
        constraints = [
            models.UniqueConstraint(
                name="job_is_asked_for_once", fields=["kind", "board"], condition=Q(submission=None)
            ),
            models.UniqueConstraint(
                name="job_is_asked_for_once_an_entry", fields=["kind", "submission"]
            ),
            models.CheckConstraint(
                name="job_runs_only_under_a_lease", condition=RUNS_ONLY_UNDER_A_LEASE
            ),
            models.CheckConstraint(
                name="job_ends_by_an_outcome",
                condition=Q(status=Status.DONE) & ~Q(outcome="")
                | ~Q(status=Status.DONE) & Q(outcome=""),
            ),
        ]

    def __str__(self) -> str:
        subject = f"submission {self.submission_id}" if self.submission_id else self.board_id
        return f"{self.kind} of {subject}"

    @classmethod
    def given_up(cls, reason: str) -> dict[str, object]:
        return {"outcome": Outcome.FAILED, "message": reason}

    @property
    def fell_short(self) -> bool:
        return self.outcome in (Outcome.OUT_OF_TIME, Outcome.OUT_OF_MEMORY, Outcome.FAILED)


class Coaching(models.Model):
    """The input and findings of an entry's coaching job. It is deleted with the job."""

    job = models.OneToOneField("arena.Job", models.CASCADE, primary_key=True)
    # A copy, because a rejudge forgets the entry's tree, and may well bring the same one back.
    tree = models.TextField()
    findings = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return f"Coaching by job {self.pk}"


class SearchCheckpoint(models.Model):
    """How far the search for a board's optimum has got, so that any worker can carry it on.

    It holds one tree and a few figures for each opener, so the word list bounds its size.
    """

    job = models.OneToOneField("arena.Job", models.CASCADE, primary_key=True)
    # JSON as text: PostgreSQL's own type would reorder the openers, and their order breaks ties.
    progress = models.TextField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Checkpoint of job {self.pk}"
