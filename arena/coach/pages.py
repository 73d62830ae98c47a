"""The coach's panel on an entry's page, and its button."""

from dataclasses import dataclass
from typing import Any

from django.contrib import messages
from django.core.cache import cache
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from arena.coach import wording
from arena.coach.advice import Advice, advice_on, ask_for_coaching
from arena.entries import access
from arena.entries.branches import PATH_SEPARATOR
from arena.entries.pages import sign_in_and_return
from arena.models import Submission, contests
from sitekit.refusals import Refusal
from sitekit.users import signed_in_user
from solver.coaching.lessons import Choice, Lessons
from solver.coaching.moves import Move
from solver.feedback import groups_of
from solver.wordlist import WordList

MISTAKES_SHOWN = 5
UNSETTLED_SHOWN = 5
GROUPS_SHOWN = 6
WORDS_SHOWN_IN_A_GROUP = 4
KEPT_SECONDS = 600


@require_safe
def panel(request: HttpRequest, pk: int) -> HttpResponse:
    """The fragment with which a page follows the coach's progress."""
    coach = panel_for(request.user, access.visible_submission(request.user, pk))
    return render(request, "arena/coach/_panel.html", {"coach": coach})


@require_POST
def ask(request: HttpRequest, pk: int) -> HttpResponse:
    """Asks for coaching.

    There is no `@once`: asking twice is harmless, and `@once` would block a retry after a refusal.
    """
    if not request.user.is_authenticated:
        return sign_in_and_return(pk)
    author = signed_in_user(request)
    submission = access.own_submission(author, pk)
    try:
        ask_for_coaching(author, submission, timezone.now())
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return redirect(submission)
    return redirect(f"{submission.get_absolute_url()}#coach")


@dataclass(frozen=True)
class Group:
    feedback: str
    size: int
    examples: list[str]


@dataclass(frozen=True)
class Split:
    guess: str
    group_count: int
    largest: list[Group]


def panel_for(reader: contests.Reader, submission: Submission) -> dict[str, Any]:
    advice, words = advice_on(submission), submission.board.words
    panel = {
        "entry": submission,
        "words": words,
        "advice": advice,
        "may_ask": access.is_author(reader, submission) and advice.can_be_asked_for,
    }
    if advice.coaching is None or not (ended := advice.coaching.job.finished_at):
        return panel
    # Working out the costs of a tree with very long games takes seconds, and a finished run's
    # findings never change.
    key = f"coach-panel:{advice.coaching.pk}:{ended.timestamp()}"
    return panel | (cache.get_or_set(key, lambda: _result(advice, words), KEPT_SECONDS) or {})


def _result(advice: Advice, words: WordList) -> dict[str, Any]:
    if not (lessons := advice.lessons):
        return {}
    return {
        "gap": wording.gap_in_a_sentence(lessons),
        "opener": wording.opener_in_a_sentence(lessons, words),
        "caveat": wording.unsettled_in_a_sentence(lessons),
        "mistake_count": len(lessons.mistakes),
        "mistakes": [_mistake(lessons, each, words) for each in lessons.mistakes[:MISTAKES_SHOWN]],
        "unsettled": [_place(lessons, move) for move in lessons.unsettled[:UNSETTLED_SHOWN]],
    }


def _place(lessons: Lessons, move: Move) -> dict[str, Any]:
    history = lessons.history(move)
    path = PATH_SEPARATOR.join(colours for _, colours in history)
    return {"played": move.played, "left": len(move.candidates), "history": history, "path": path}


def _mistake(lessons: Lessons, mistake: Choice, words: WordList) -> dict[str, Any]:
    return _place(lessons, mistake.move) | {
        "sentence": wording.mistake_in_words(mistake, words),
        "brief_cost": wording.cost_in_brief(mistake.cost),
        "cost": wording.cost_in_full(mistake.cost),
        "splits": [_split(play.guess, mistake.move) for play in (mistake.played, mistake.best)],
    }


def _split(guess: str, move: Move) -> Split:
    groups = sorted(groups_of(guess, move.candidates).items(), key=lambda item: -len(item[1]))
    largest = [
        Group(colours, len(group), group[:WORDS_SHOWN_IN_A_GROUP])
        for colours, group in groups[:GROUPS_SHOWN]
    ]
    return Split(guess, len(groups), largest)
