"""A board's line to reach, and how much is known about it."""

from dataclasses import dataclass

from django.db import models

from arena.boards.rankings import line_to_reach
from arena.models import BEST_FOUND_SLUG, OPTIMUM_SLUG, Board, Outcome, Status, Submission
from arena.models.jobs import OPTIMUM_SEARCH


class Knowledge(models.TextChoices):
    PROVEN = "proven", "Proven: nothing can beat it."
    BEST_FOUND = "best_found", "Best found: the search did not finish, so it may be beaten."
    PENDING = "pending", "The line to reach is still being worked out."
    OUT_OF_TIME = "out_of_time", "The search ran out of time before it had one whole tree."
    FAILED = "failed", "The search for the optimum failed."
    UNAVAILABLE = "unavailable", "The house's tree is not on the board."


@dataclass(frozen=True)
class Goal:
    knowledge: Knowledge
    entry: Submission | None = None
    is_improving: bool = False  # It has a tree, and its search goes on.

    @property
    def caption(self) -> str:
        if self.is_improving:
            return "Best so far: the search is still under way."
        return self.knowledge.label

    @property
    def may_change(self) -> bool:
        return self.is_improving or self.knowledge is Knowledge.PENDING


def goal_of(board: Board) -> Goal:
    if entry := line_to_reach(board):
        if entry.is_optimum:
            return Goal(Knowledge.PROVEN, entry)
        under_way = board.jobs.filter(kind=OPTIMUM_SEARCH).exclude(status=Status.DONE)
        return Goal(Knowledge.BEST_FOUND, entry, is_improving=under_way.exists())
    search = board.jobs.filter(kind=OPTIMUM_SEARCH).first()
    tree = board.submissions.filter(house_slug__in=[OPTIMUM_SLUG, BEST_FOUND_SLUG]).first()
    if any(work and work.status != Status.DONE for work in (search, tree)):
        return Goal(Knowledge.PENDING)
    if tree or not search or search.outcome == Outcome.FINISHED:
        return Goal(Knowledge.UNAVAILABLE)
    return Goal(
        Knowledge.OUT_OF_TIME if search.outcome == Outcome.OUT_OF_TIME else Knowledge.FAILED
    )
