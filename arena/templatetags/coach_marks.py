"""The coach on an entry's pages. On the unfolded tree, a move is named by its `key`."""

from typing import Any

from django import template

from arena.coach import wording
from arena.coach.advice import advice_on
from arena.coach.pages import panel_for
from arena.models import Submission
from sitekit.templatetags.right_to_left import isolated
from solver.coaching.lessons import Lessons
from solver.feedback import History
from solver.wordlist import WordList

register = template.Library()


@register.inclusion_tag("arena/coach/_panel.html", takes_context=True)
def coach_panel(context: template.RequestContext, submission: Submission) -> dict[str, Any]:
    return {"request": context.request, "coach": panel_for(context.request.user, submission)}


@register.simple_tag
def lessons_of(submission: Submission) -> Lessons | None:
    return advice_on(submission).lessons


@register.inclusion_tag("arena/coach/_branch_cost.html")
def branch_cost(lessons: Lessons, key: str) -> dict[str, Any]:
    cost = lessons.cost_from(lessons.moves[key])
    return {
        "is_settled": cost is not None,
        "brief": wording.cost_in_brief(cost) if cost else "",
        "full": wording.cost_in_full(cost) if cost else "",
    }


@register.simple_tag
def move_verdict(lessons: Lessons, key: str, words: WordList) -> str:
    move = lessons.moves[key]
    if (choice := lessons.choice(move)) is None:
        return f"The cost of {words.capitals(move.played)} here is not settled."
    if not choice.cost:
        return f"No word beats {words.capitals(move.played)} here."
    return isolated(f"With perfect play after it, {wording.mistake_in_words(choice, words)}")


@register.filter
def as_python(history: History) -> str:
    """As a program's `guess` is given it."""
    pairs = ", ".join(f'("{guess}", "{colours}")' for guess, colours in history)
    return f"[{pairs}]"
