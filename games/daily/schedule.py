"""An admin's say over the words to come. A played puzzle's word and list never change."""

from collections.abc import Collection
from datetime import date, datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from games.daily import days
from games.daily.blocking import Blocking, check_some_are_left
from games.daily.play import letters_in_words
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
from solver.words import WordFault
from wordlists.models import ORIGINAL_KEY, StoredList, blocked_words, words_of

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


def check_schedule(day: date, word: str, now: datetime, *, any_word: bool = False) -> None:
    """With `any_word` it need not be an answer of the list, nor one whose turn has come."""
    today = days.today(now)
    if not today < day <= today + timedelta(MAX_DAYS_AHEAD):
        message = f"Choose a day from tomorrow to {MAX_DAYS_AHEAD} days ahead."
        raise Refusal("not_a_future_day", message)
    if Puzzle.objects.filter(date=day, games__isnull=False).exists():
        raise Refusal("already_played", "That puzzle has been played, so its word cannot change.")
    list_key = list_key_on(day)
    words = words_of(list_key)
    shown = words.capitals(word)
    if not any_word:
        _check_is_answer(word, words)
    elif not words.is_well_formed(word):
        message = f"That day's word is {words.length_name} letters from {letters_in_words(words)}."
        raise Refusal(WordFault.MALFORMED.code, message)
    if word in blocked_words(list_key):
        raise Refusal("blocked", f"{shown} is blocked. Unblock it first.")
    if any_word:
        return
    available = schedulable_answers(list_key)
    past = Puzzle.objects.filter(date__lte=today, word_list=list_key)
    used = list(past.values_list("answer", flat=True))
    if used.count(word) > len(used) // len(available):
        raise Refusal("used", f"{shown} has been used. No word repeats until all have.")


def days_to_come_with(word: str, now: datetime, list_key: str = ORIGINAL_KEY) -> QuerySet[Puzzle]:
    return Puzzle.objects.filter(answer=word, word_list=list_key, date__gt=days.today(now))


@transaction.atomic
def schedule_word(
    day: date,
    word: str,
    now: datetime,
    *,
    move: bool = True,
    replace: bool = True,
    any_word: bool = False,
    note: str = "",
) -> Puzzle:
    """Sets a day's word, and the note that players see once they have finished.

    If another future day has that word, that day is given a new one, or without `move` the change
    is refused. Without `replace`, so is a change to a word that was itself chosen.
    """
    _lock_schedule()
    current_puzzle(now)
    check_schedule(day, word, now, any_word=any_word)
    if not replace and Puzzle.objects.filter(date=day, chosen=True).exclude(answer=word).exists():
        message = f"A word has already been chosen for {day}. Replace it, or choose another day."
        raise Refusal("already_chosen", message)
    list_key = list_key_on(day)
    others = days_to_come_with(word, now, list_key).exclude(date=day)
    if not move and (other := others.first()):
        shown = other.words.capitals(word)
        message = f"{shown} is already the word of {other.date}. Move it, or choose another."
        raise Refusal("already_scheduled", message)
    fill_through(day)
    Puzzle.objects.filter(date=day).update(answer=word, chosen=True, note=note)
    _redraw(others.all(), list_key)
    return Puzzle.objects.get(date=day)


@transaction.atomic
def draw_through(last_day: date, now: datetime) -> None:
    """Under the lock, or a change of list just then would leave some days on the old one."""
    _lock_schedule()
    current_puzzle(now)
    fill_through(last_day)


def check_block(word: str, list_key: str = ORIGINAL_KEY) -> None:
    words = words_of(list_key)
    if not words.allows(word):
        message = f"{words.capitals(word)} is not one of the list's {len(words.guesses):,} words."
        raise Refusal("not_an_answer", message)
    if schedulable_answers(list_key) == [word]:
        raise Refusal("last_word", "That is the last word left to schedule.")


@transaction.atomic
def block_word(word: str, now: datetime, list_key: str = ORIGINAL_KEY) -> BlockedWord:
    _lock_schedule()
    check_block(word, list_key)
    blocked, _ = BlockedWord.objects.get_or_create(word=word, word_list_id=list_key)
    _redraw(days_to_come_with(word, now, list_key), list_key)
    return blocked


@transaction.atomic
def block_words(words: Collection[str], now: datetime, list_key: str = ORIGINAL_KEY) -> Blocking:
    """Blocks those of the words that the list has, all or none."""
    _lock_schedule()
    listed = set(filter(words_of(list_key).allows, words))
    check_some_are_left(schedulable_answers(list_key), listed)
    new = listed - blocked_words(list_key)
    BlockedWord.objects.bulk_create(BlockedWord(word=word, word_list_id=list_key) for word in new)
    to_come = Puzzle.objects.filter(word_list=list_key, date__gt=days.today(now))
    losing = [each.pk for each in to_come.filter(games__isnull=True) if each.answer in new]
    _redraw(Puzzle.objects.filter(pk__in=losing), list_key)
    lacking = set(words) - listed
    return Blocking(sorted(new), sorted(listed - new), sorted(lacking), len(losing))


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
        puzzle.chosen, puzzle.note = False, ""
        puzzle.save(update_fields=["answer", "word_list", "chosen", "note"])
