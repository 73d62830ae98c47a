"""Which puzzle a day has. Answers are drawn at random and stored, so no source gives them away."""

import random
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta

from django.db import IntegrityError, transaction
from django.http import Http404
from django.utils.translation import gettext as _

from games.daily import days
from games.models import Puzzle, Tally
from sitekit.wording import fill
from wordlists.models import ORIGINAL_KEY, StoredList, blocked_words, words_of

SECRET_RANDOM = random.SystemRandom()


def current_puzzle(now: datetime) -> Puzzle:
    today = days.today(now)
    if puzzle := Puzzle.objects.filter(date=today).first():
        return puzzle
    fill_through(today)
    # Moving TIME_ZONE westwards on the site's first day can put today before puzzle 1.
    return Puzzle.objects.filter(date=today).first() or Puzzle.objects.get(number=1)


def daily_list(now: datetime) -> StoredList:
    return current_puzzle(now).word_list


def list_key_on(day: date) -> str:
    """A day that has no puzzle yet continues the list of the last day that has."""
    puzzle = Puzzle.objects.filter(date__lte=day).first()
    return puzzle.word_list_id if puzzle else ORIGINAL_KEY


def released_puzzle(number: int | None, now: datetime) -> Puzzle:
    """Today's puzzle, or the one with this number unless it lies in the future."""
    released = Puzzle.objects.filter(number=number or 0, date__lte=days.today(now))
    if number and (puzzle := released.first()):
        return puzzle
    current = current_puzzle(now)
    if number is None or number == current.number:
        return current
    if puzzle := released.first():
        return puzzle
    raise Http404(fill(_("There is no puzzle {number} yet."), number=number))


def number_on(day: date, known: Puzzle) -> int:
    return known.number + (day - known.date).days


def day_of(number: int, known: Puzzle) -> date:
    return known.date + timedelta(number - known.number)


def last_closed_number(now: datetime, known: Puzzle) -> int:
    """Counted from any puzzle. It is below 1 until the site's first day has closed."""
    return number_on(days.last_closed(now), known)


def nearest_month(wanted: date, current: Puzzle) -> tuple[date, date]:
    """The first days of this date's month, or of the nearest with puzzles, and of the next."""
    first = min(max(wanted, day_of(1, current)), current.date).replace(day=1)
    return first, (first + timedelta(31)).replace(day=1)


def fill_through(
    last_day: date, chance: random.Random = SECRET_RANDOM, first_list_key: str = ORIGINAL_KEY
) -> None:
    """Give a puzzle to each day up to this one, also to days on which nobody came.

    Each day is on the list of the day before it, which is how a list stays in force.
    """
    while (latest := Puzzle.objects.first()) is None or latest.date < last_day:
        number, day = (latest.number + 1, latest.date + timedelta(1)) if latest else (1, last_day)
        list_key = latest.word_list_id if latest else first_list_key
        answers = draw_answers(chance, list_key)
        puzzles = [
            Puzzle(
                number=number + offset,
                date=day + timedelta(offset),
                answer=next(answers),
                word_list_id=list_key,
            )
            for offset in range((last_day - day).days + 1)
        ]
        # A clash means that another process drew first, and its words stand.
        with suppress(IntegrityError), transaction.atomic():
            Puzzle.objects.bulk_create(puzzles)
            Tally.objects.bulk_create(Tally(puzzle=puzzle) for puzzle in puzzles)


def schedulable_answers(list_key: str = ORIGINAL_KEY) -> list[str]:
    blocked = blocked_words(list_key)
    return [word for word in words_of(list_key).answers if word not in blocked]


def draw_answers(
    chance: random.Random = SECRET_RANDOM, list_key: str = ORIGINAL_KEY
) -> Iterator[str]:
    """A list's unblocked answers in random order. None comes again until all have been used."""
    words = schedulable_answers(list_key)
    uses = Counter(Puzzle.objects.filter(word_list=list_key).values_list("answer", flat=True))
    while True:
        fewest = min(uses[word] for word in words)
        due = [word for word in words if uses[word] == fewest]
        chance.shuffle(due)
        uses.update(due)
        yield from due
