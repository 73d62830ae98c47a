from django.db import models


class Coaching(models.Model):
    """What an entry's coaching job is asked, and what it has found. It goes with the job."""

    job = models.OneToOneField("arena.Job", models.CASCADE, primary_key=True)
    # A copy, because a rejudge forgets the entry's tree, and may well bring the same one back.
    tree = models.TextField()
    findings = models.JSONField(default=dict, blank=True)

    def __str__(self) -> str:
        return f"Coaching by job {self.pk}"
