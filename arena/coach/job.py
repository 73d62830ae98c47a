"""The worker's side of a coaching job."""

from datetime import datetime
from typing import Any

from django.conf import settings

from arena.boards.rankings import line_to_reach
from arena.coach.work import WORK, question_about
from arena.models import Coaching, Job, Report
from arena.queue.jobs.kinds import JobKind
from arena.queue.jobs.memory import memo_bytes_within
from solver.coaching.findings import Findings, Play
from solver.trees import Tree


def coaching_question(job: Job) -> dict[str, Any]:
    """A job that is run again carries on from what it had found."""
    known = Findings.from_json(job.coaching.findings)
    line = line_to_reach(job.board)
    if line and (report := Report.objects.exclude(tree="").filter(submission=line).first()):
        # The coach goes by the histogram, where the best by mean is seldom the best.
        is_optimum = line.is_optimum and not job.board.ranks_by_mean
        known.add_strategy(Play.of(report.read_tree()), is_optimum=is_optimum)
    question = question_about(Tree.from_text(job.coaching.tree), job.board.rules, known)
    return question | {"memo_bytes": memo_bytes_within(settings.ARENA_JOB_MEMORY_BYTES)}


def store_findings(job: Job, findings: dict[str, Any], _now: datetime) -> None:
    Coaching.objects.filter(job=job).update(findings=findings)


COACHING_KIND = JobKind(
    question=coaching_question,
    work=WORK,
    cpu_seconds=lambda: settings.ARENA_COACH_CPU_SECONDS,
    store=store_findings,
)
