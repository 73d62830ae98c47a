"""Advice, laid out for templates/arena/coach/."""

from dataclasses import dataclass
from typing import Any

from django.core.cache import cache

from arena import access
from arena.coach import wording
from arena.coach.reading import Advice, advice_on
from arena.models import Submission
from arena.pages.branches import PATH_SEPARATOR
from solver.coaching.lessons import Choice, Lessons
from solver.coaching.moves import Move
from solver.feedback import groups_of
from solver.wordlist import WordList

MISTAKES_SHOWN = 5
UNSETTLED_SHOWN = 5
GROUPS_SHOWN = 6
WORDS_SHOWN_IN_A_GROUP = 4
KEPT_SECONDS = 600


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


def panel_for(reader: access.Reader, submission: Submission) -> dict[str, Any]:
    advice, words = advice_on(submission), submission.board.words
    panel = {
        "entry": submission,
        "words": words,
        "advice": advice,
        "may_ask": access.is_author(reader, submission) and advice.can_be_asked_for,
    }
    if advice.coaching is None or not (ended := advice.coaching.job.finished_at):
        return panel
    # A tree of very long games takes seconds to price, and what a run found never changes.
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
