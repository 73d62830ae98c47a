from typing import ClassVar

from django.db import models
from django.db.models import Q


class Status(models.TextChoices):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"


RUNS_ONLY_UNDER_A_LEASE = Q(
    status=Status.RUNNING, lease_token__isnull=False, lease_expires_at__isnull=False
) | ~Q(status=Status.RUNNING) & Q(lease_token__isnull=True)


class Leased(models.Model):
    """A row that waits in the queue, and that one worker at a time holds."""

    # The fields that a try writes as it goes, with the values that reset them.
    NO_PROGRESS: ClassVar[dict[str, object]] = {}

    status = models.CharField(max_length=10, choices=Status, default=Status.QUEUED)
    queued_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)
    tries = models.PositiveSmallIntegerField(default=0)
    lease_token = models.UUIDField(null=True, blank=True)
    lease_expires_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        abstract = True

    @classmethod
    def given_up(cls, reason: str) -> dict[str, object]:
        """The field values that mark the row as failed, once it has no tries left."""
        raise NotImplementedError
