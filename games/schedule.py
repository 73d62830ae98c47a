"""An admin's say over the words to come. A played puzzle's word never changes."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from games import days
from games.models import BlockedWord, Puzzle
from games.puzzles import current_puzzle, draw_answers, fill_through, schedulable_answers
from sitekit.refusals import Refusal
from solver.words import ANSWERS, is_answer

MAX_DAYS_AHEAD = 366


def check_schedule(day: date, word: str, now: datetime) -> None:
    today = days.today(now)
    if not today < day <= today + timedelta(MAX_DAYS_AHEAD):
        message = f"Choose a day from tomorrow to {MAX_DAYS_AHEAD} days ahead."
        raise Refusal("not_a_future_day", message)
    if Puzzle.objects.filter(date=day, games__isnull=False).exists():
        raise Refusal("already_played", "That puzzle has been played, so its word cannot change.")
    _check_is_answer(word)
    available = schedulable_answers()
    if word not in available:
        raise Refusal("blocked", f"{word.upper()} is blocked. Unblock it first.")
    used = list(Puzzle.objects.filter(date__lte=today).values_list("answer", flat=True))
    if used.count(word) > len(used) // len(available):
        raise Refusal("used", f"{word.upper()} has been used. No word repeats until all have.")


def days_to_come_with(word: str, now: datetime) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(answer=word, date__gt=days.today(now))


@transaction.atomic
def schedule_word(day: date, word: str, now: datetime, *, move: bool = True) -> Puzzle:
    """Another future day that has this word gets a new one, or without `move` is the refusal."""
    current_puzzle(now)
    check_schedule(day, word, now)
    others = days_to_come_with(word, now).exclude(date=day)
    if not move and (other := others.first()):
        message = f"{word.upper()} is already the word of {other.date}. Move it, or choose another."
        raise Refusal("already_scheduled", message)
    fill_through(day)
    Puzzle.objects.filter(date=day).update(answer=word)
    _redraw(others.all())
    return Puzzle.objects.get(date=day)


def check_block(word: str) -> None:
    _check_is_answer(word)
    if schedulable_answers() == [word]:
        raise Refusal("last_word", "That is the last word left to schedule.")


@transaction.atomic
def block_word(word: str, now: datetime) -> None:
    check_block(word)
    BlockedWord.objects.get_or_create(word=word)
    _redraw(days_to_come_with(word, now))


def _check_is_answer(word: str) -> None:
    if not is_answer(word):
        raise Refusal("not_an_answer", f"{word.upper()} is not one of the {len(ANSWERS)} answers.")


def _redraw(puzzles: QuerySet[Puzzle]) -> None:
    for puzzle, answer in zip(puzzles.filter(games__isnull=True), draw_answers(), strict=False):
        puzzle.answer = answer
        puzzle.save(update_fields=["answer"])
