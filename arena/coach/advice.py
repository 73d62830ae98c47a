"""How far an entry's coaching has got, and what it says."""

from dataclasses import dataclass
from functools import cached_property

from django.db import models

from arena.coach.asking import refusal_to_coach
from arena.models import Coaching, Outcome, Status, Submission
from solver.coaching.findings import Findings
from solver.coaching.lessons import Lessons
from solver.trees import Tree


class Stage(models.TextChoices):
    NOT_ASKED = "not_asked"
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    CUT_SHORT = "cut_short"
    FAILED = "failed"


_ENDINGS: dict[str, Stage] = {
    Outcome.FINISHED: Stage.DONE,
    Outcome.OUT_OF_TIME: Stage.CUT_SHORT,
    Outcome.OUT_OF_MEMORY: Stage.CUT_SHORT,
    Outcome.FAILED: Stage.FAILED,
}


@dataclass
class Advice:
    submission: Submission
    coaching: Coaching | None

    @property
    def stage(self) -> Stage:
        if self.coaching is None:
            return Stage.NOT_ASKED
        job = self.coaching.job
        return _ENDINGS[job.outcome] if job.status == Status.DONE else Stage(job.status)

    @property
    def is_awaited(self) -> bool:
        return self.stage in (Stage.QUEUED, Stage.RUNNING)

    @property
    def can_be_asked_for(self) -> bool:
        is_open = self.coaching is None or self.coaching.job.fell_short
        return is_open and not refusal_to_coach(self.submission)

    @cached_property
    def lessons(self) -> Lessons | None:
        """None until a run has ended with a result, whole or not."""
        if self.coaching is None or self.stage not in (Stage.DONE, Stage.CUT_SHORT):
            return None
        tree, findings = self.coaching.tree, self.coaching.findings
        return Lessons(Tree.from_text(tree), Findings.from_json(findings))


def advice_on(submission: Submission) -> Advice:
    """For whoever may see the submission. Like its tree, it is away during a rejudge."""
    stored = Coaching.objects.select_related("job").filter(job__submission=submission)
    return Advice(submission, stored.first() if submission.is_accepted else None)
