"""Stores what a job has found so far, so that its next try need not start over."""

import time
from typing import Any

from django.db import transaction
from django.utils import timezone

from arena.models import Job
from arena.queue import leases
from arena.queue.jobs.child import Child
from arena.queue.jobs.kinds import KINDS

# What a worker that is killed can lose. Each better tree that is kept must also be judged.
KEEP_EVERY_SECONDS = 30


class AnswerKeeper:
    def __init__(self, job: Job, lease: leases.Lease, child: Child) -> None:
        self._job, self._lease, self._child = job, lease, child
        self._kept: Any = None
        self._looked_at = time.monotonic()

    def keep_if_due(self) -> None:
        if time.monotonic() - self._looked_at >= KEEP_EVERY_SECONDS:
            self.keep()

    def keep(self) -> None:
        self._looked_at = time.monotonic()
        keep = KINDS[self._job.kind].keep
        if keep is None or (answer := self._child.last_answer()) == self._kept:
            return
        now = timezone.now()
        with transaction.atomic():
            if leases.renew(self._lease, None, now):
                keep(self._job, answer, now)
        self._kept = answer
