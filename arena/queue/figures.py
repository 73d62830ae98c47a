"""How the queue is doing, for admins."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db.models import Avg, Count, F, Max, Min, Q

from arena.models import VERDICT_CHOICES, Status, Submission

RECENT = timedelta(hours=24)


@dataclass(frozen=True)
class QueueFigures:
    queued: int
    running: int
    oldest_wait_seconds: float | None
    # The rest covers what was judged in the last day.
    mean_wait_seconds: float | None
    longest_wait_seconds: float | None
    verdicts: dict[str, int]


def queue_figures(now: datetime) -> QueueFigures:
    queued = Q(status=Status.QUEUED)
    present = Submission.objects.unfinished().aggregate(
        queued=Count("pk", filter=queued),
        running=Count("pk", filter=~queued),
        oldest=Min("queued_at", filter=queued),
    )
    judged = Submission.objects.filter(finished_at__gt=now - RECENT).exclude(verdict="")
    wait = F("started_at") - F("queued_at")
    waits = judged.aggregate(mean_wait=Avg(wait), longest_wait=Max(wait))
    counts = dict(judged.values_list("verdict").annotate(Count("pk")))
    return QueueFigures(
        queued=present["queued"],
        running=present["running"],
        oldest_wait_seconds=_seconds(present["oldest"] and now - present["oldest"]),
        mean_wait_seconds=_seconds(waits["mean_wait"]),
        longest_wait_seconds=_seconds(waits["longest_wait"]),
        verdicts={verdict: counts.get(verdict, 0) for verdict, _ in VERDICT_CHOICES},
    )


def _seconds(duration: timedelta | None) -> float | None:
    return None if duration is None else duration.total_seconds()
