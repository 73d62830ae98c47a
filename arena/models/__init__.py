from arena.models.boards import (
    RULEBOOK_CHOICES,
    RUNTIME_CHOICES,
    RUNTIME_LABELS,
    STANDING_BOARDS,
    Board,
)
from arena.models.contests import Contest, Member
from arena.models.jobs import Coaching, Job, Outcome
from arena.models.leased import Leased, Status
from arena.models.sources import MAX_FILENAME_LENGTH, AttachedSource, Source
from arena.models.submissions import (
    BEST_FOUND_SLUG,
    HOUSE_NAME,
    KIND_CHOICES,
    MAX_NAME_LENGTH,
    OPTIMUM_SLUG,
    VERDICT_CHOICES,
    Report,
    Submission,
    SubmissionQuerySet,
)

__all__ = [
    "BEST_FOUND_SLUG",
    "HOUSE_NAME",
    "KIND_CHOICES",
    "MAX_FILENAME_LENGTH",
    "MAX_NAME_LENGTH",
    "OPTIMUM_SLUG",
    "RULEBOOK_CHOICES",
    "RUNTIME_CHOICES",
    "RUNTIME_LABELS",
    "STANDING_BOARDS",
    "VERDICT_CHOICES",
    "AttachedSource",
    "Board",
    "Coaching",
    "Contest",
    "Job",
    "Leased",
    "Member",
    "Outcome",
    "Report",
    "Source",
    "Status",
    "Submission",
    "SubmissionQuerySet",
]
