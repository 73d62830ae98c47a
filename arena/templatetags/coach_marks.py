"""Costs on the unfolded tree. A position or a branch names its move by `key`."""

from typing import Any

from django import template

from arena.coach import wording
from solver.coaching.lessons import Lessons
from solver.feedback import History
from solver.wordlist import WordList

register = template.Library()


@register.inclusion_tag("arena/coach/branch_cost.html")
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
    return f"With perfect play after it, {wording.mistake_in_words(choice, words)}"


@register.filter
def as_python(history: History) -> str:
    """As a program's `guess` is given it."""
    pairs = ", ".join(f'("{guess}", "{colours}")' for guess, colours in history)
    return f"[{pairs}]"
