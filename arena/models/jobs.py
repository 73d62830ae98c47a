from django.db import models
from django.db.models import Q

from arena.models.boards import Board
from arena.models.leased import RUNS_ONLY_UNDER_A_LEASE, Leased, Status


class Outcome(models.TextChoices):
    FINISHED = "finished"
    OUT_OF_TIME = "out_of_time"
    FAILED = "failed"


class Job(Leased):
    """Slow work that nobody waits for. `arena.jobs.kinds` says what each kind does."""

    kind = models.CharField(max_length=20)
    board = models.ForeignKey(Board, models.CASCADE, "jobs")
    outcome = models.CharField(max_length=20, choices=Outcome, blank=True)
    message = models.TextField(blank=True)
    cpu_seconds = models.FloatField("CPU seconds", null=True, blank=True)

    class Meta:
        verbose_name = "background job"
        constraints = [
            models.UniqueConstraint(name="job_is_asked_for_once", fields=["kind", "board"]),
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
        return f"{self.kind} of {self.board_id}"

    @classmethod
    def given_up(cls, reason: str) -> dict[str, object]:
        return {"outcome": Outcome.FAILED, "message": reason}
