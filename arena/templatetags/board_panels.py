"""How an entry stands on its board, for the entry's own page."""

from typing import Any

from django import template

from arena import boards
from arena.entries.comparisons import gap_in_words
from arena.judge import Runtime
from arena.models import Submission
from arena.models.contests import Reader

register = template.Library()


@register.simple_tag
def best_rival(reader: Reader, submission: Submission) -> Submission | None:
    if submission.board.awaits_its_contest:
        return None
    return boards.board(submission.board, boards.Filters()).visible_to(reader).first()


@register.simple_tag
def gap_to(best: Submission, submission: Submission) -> str:
    return gap_in_words(submission.counts, best.counts)


@register.simple_tag
def frontier_step(submission: Submission) -> dict[str, Any] | None:
    """The smallest program on the frontier that ranks at least as well as this one.

    That is the program itself, if it is on the frontier.
    """
    if submission.board.contest or not (submission.is_entry and submission.is_program):
        return None
    steps = boards.frontier(submission.board, Runtime(submission.runtime))
    for number, holder in enumerate(steps, start=1):
        if holder.rank_key <= submission.rank_key:
            return {"holder": holder, "step": number, "steps": len(steps)}
    return None
