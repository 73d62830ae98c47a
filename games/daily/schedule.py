"""An admin's say over the words to come. A played puzzle's word and list never change."""

from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from games.daily import days
from games.daily.puzzles import (
    current_puzzle,
    draw_answers,
    fill_through,
    list_key_on,
    schedulable_answers,
)
from games.models import BlockedWord, Puzzle
from sitekit.refusals import Refusal
from solver.wordlist import WordList
from wordlists.models import ORIGINAL_KEY, StoredList, words_of

MAX_DAYS_AHEAD = 366


@transaction.atomic
def use_list(stored: StoredList, now: datetime) -> date:
    """Make it the daily list, from today unless someone has played today. Returns its first day.

    Days to come on another list are drawn again, also those whose word an admin chose.
    """
    _lock_schedule()
    today = current_puzzle(now).date
    if _is_settled_on(stored, today):
        return _first_day_on(stored)
    # Create tomorrow's puzzle now, so that a request at midnight cannot draw it from the old list.
    fill_through(today + timedelta(1))
    # A first guess locks its puzzle too. So either its game is seen below, or the guess waits and
    # sees the new list.
    list(Puzzle.objects.filter(date__gte=today).select_for_update().values_list("pk"))
    last_played = Puzzle.objects.filter(date__gte=today, games__isnull=False).first()
    start = last_played.date + timedelta(1) if last_played else today
    fill_through(start)
    _redraw(Puzzle.objects.filter(date__gte=start).exclude(word_list=stored), stored.key)
    return _first_day_on(stored)


def check_schedule(day: date, word: str, now: datetime) -> None:
    today = days.today(now)
    if not today < day <= today + timedelta(MAX_DAYS_AHEAD):
        message = f"Choose a day from tomorrow to {MAX_DAYS_AHEAD} days ahead."
        raise Refusal("not_a_future_day", message)
    if Puzzle.objects.filter(date=day, games__isnull=False).exists():
        raise Refusal("already_played", "That puzzle has been played, so its word cannot change.")
    list_key = list_key_on(day)
    words = words_of(list_key)
    _check_is_answer(word, words)
    shown = words.capitals(word)
    available = schedulable_answers(list_key)
    if word not in available:
        raise Refusal("blocked", f"{shown} is blocked. Unblock it first.")
    past = Puzzle.objects.filter(date__lte=today, word_list=list_key)
    used = list(past.values_list("answer", flat=True))
    if used.count(word) > len(used) // len(available):
        raise Refusal("used", f"{shown} has been used. No word repeats until all have.")


def days_to_come_with(word: str, now: datetime, list_key: str = ORIGINAL_KEY) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(answer=word, word_list=list_key, date__gt=days.today(now))


@transaction.atomic
def schedule_word(day: date, word: str, now: datetime, *, move: bool = True) -> Puzzle:
    """Sets a day's word.

    If another future day has that word, that day is given a new one, or without `move` the change
    is refused.
    """
    _lock_schedule()
    current_puzzle(now)
    check_schedule(day, word, now)
    list_key = list_key_on(day)
    others = days_to_come_with(word, now, list_key).exclude(date=day)
    if not move and (other := others.first()):
        shown = other.words.capitals(word)
        message = f"{shown} is already the word of {other.date}. Move it, or choose another."
        raise Refusal("already_scheduled", message)
    fill_through(day)
    Puzzle.objects.filter(date=day).update(answer=word)
    _redraw(others.all(), list_key)
    return Puzzle.objects.get(date=day)


def check_block(word: str, list_key: str = ORIGINAL_KEY) -> None:
    _check_is_answer(word, words_of(list_key))
    if schedulable_answers(list_key) == [word]:
        raise Refusal("last_word", "That is the last word left to schedule.")


@transaction.atomic
def block_word(word: str, now: datetime, list_key: str = ORIGINAL_KEY) -> BlockedWord:
    _lock_schedule()
    check_block(word, list_key)
    blocked, _ = BlockedWord.objects.get_or_create(word=word, word_list_id=list_key)
    _redraw(days_to_come_with(word, now, list_key), list_key)
    return blocked


def _lock_schedule() -> None:
    """Allows one change to the schedule at a time, or two could block a list's last two words.

    It locks the original list's row, only because that row always exists.
    """
    StoredList.objects.select_for_update(no_key=True).get(pk=ORIGINAL_KEY)


def _is_settled_on(stored: StoredList, today: date) -> bool:
    return not Puzzle.objects.filter(date__gte=today).exclude(word_list=stored).exists()


def _first_day_on(stored: StoredList) -> date:
    last_other = Puzzle.objects.exclude(word_list=stored).first()
    return Puzzle.objects.get(number=last_other.number + 1 if last_other else 1).date


def _check_is_answer(word: str, words: WordList) -> None:
    if not words.is_answer(word):
        message = f"{words.capitals(word)} is not one of the {len(words.answers)} answers."
        raise Refusal("not_an_answer", message)


def _redraw(puzzles: QuerySet[Puzzle], list_key: str) -> None:
    unplayed = puzzles.filter(games__isnull=True).order_by("number")
    for puzzle, answer in zip(unplayed, draw_answers(list_key=list_key), strict=False):
        puzzle.answer, puzzle.word_list_id = answer, list_key
        puzzle.save(update_fields=["answer", "word_list"])
