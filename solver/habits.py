"""The kinds of costly move that people repeat.

A move is judged by what was known when it was made, beside the bot's pick in the same position and
mode. The bot reuses grey letters and drops found ones too, so a move shows a habit only if it cost
something. It shows at most one, so that the habits' costs can be added up.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import islice

from solver.entropy.guest import GuestPosition
from solver.entropy.plain import crowding
from solver.entropy.position import Position
from solver.feedback import History, history_of
from solver.hard_mode import known_letters
from solver.review import opening_position
from solver.table import KEPT_LISTS
from solver.wordlist import WordList
from solver.words import final_score

FEW_WORDS = 5
MIN_TWINS = 3
MAX_LISTED_WORDS = 10
OPENERS_TRIED = 10
# More than one, in case the first is a blocked word by the time that it is shown.
_PICKS_KEPT = 3


class Habit(StrEnum):
    CANNOT_WIN = "cannot_win"
    NEAR_TWINS = "near_twins"
    GREY_LETTER = "grey_letter"
    DROPPED_LETTER = "dropped_letter"
    FEW_NEW_LETTERS = "few_new_letters"


@dataclass(frozen=True)
class JudgedMove:
    choice: float
    habit: str | None
    words_left: int
    candidates: Sequence[str]  # empty if there are too many to list
    picks: Sequence[str]  # the bot's, best first; empty if the move cost nothing


@dataclass(frozen=True)
class JudgedGame:
    moves: Sequence[JudgedMove]
    luck: float

    @property
    def choice(self) -> float:
        return sum(move.choice for move in self.moves)


class HabitJudge:
    """Judges finished games on one list. Those that begin alike share work, so keep it briefly."""

    def __init__(self, words: WordList) -> None:
        self._words = words
        self._starts = {mode: opening_position(words, hard_mode=mode) for mode in (False, True)}

    def judge(self, guesses: Sequence[str], answer: str, *, hard_mode: bool) -> JudgedGame:
        position = self._starts[hard_mode]
        if not self._words.is_answer(answer):
            position = GuestPosition.of(position, answer)
        bot_mean, history, moves = position.mean_guesses(), history_of(guesses, answer), []
        for played, (guess, colours) in enumerate(history):
            moves.append(_judged(position, history[:played], guess))
            position = position.after(guess, colours)
        choice = sum(move.choice for move in moves)
        return JudgedGame(moves, luck=final_score(guesses, answer) - float(bot_mean) - choice)


@lru_cache(2 * KEPT_LISTS)
def strong_openers(words: WordList, *, hard_mode: bool) -> tuple[tuple[str, float], ...]:
    """The openers with the most bits, each with its choice, the lowest first.

    The bot's own is seldom the best of them, since bits do not look ahead.
    """
    start = opening_position(words, hard_mode=hard_mode)
    openers = islice(start.ranked_guesses(), OPENERS_TRIED)
    choices = [(word, _choice(start, word)) for word in openers]
    return tuple(sorted(choices, key=lambda opener: opener[1]))


def grey_letters(history: History, guess: str) -> list[str]:
    """The guess's letters that the answer is known to lack."""
    absent = {letter for word, _ in history for letter in word} - set(known_letters(history))
    return [letter for letter in guess if letter in absent]


def dropped_letters(history: History, guess: str) -> list[str]:
    return list((known_letters(history) - Counter(guess)).elements())


def new_letters(history: History, guess: str) -> set[str]:
    return set(guess).difference(*(word for word, _ in history))


def _choice(position: Position, guess: str) -> float:
    return float(position.mean_guesses_with(guess) - position.mean_guesses())


def _judged(position: Position, history: History, guess: str) -> JudgedMove:
    choice = _choice(position, guess)
    if choice <= 0:
        return JudgedMove(choice, None, position.size, [], [])
    picks = list(islice(position.ranked_guesses(), _PICKS_KEPT))
    habit = _habit_of(position, history, guess, picks[0]) if history else None
    listed = position.candidates if position.size <= MAX_LISTED_WORDS else []
    return JudgedMove(choice, habit, position.size, listed, picks)


def _habit_of(position: Position, history: History, guess: str, pick: str) -> Habit | None:
    """The first that fits. Those of the endgame come first, as the more telling cause."""
    candidates = position.candidates
    if guess in candidates:
        twins = _near_twins(guess, candidates)
        if len(twins) >= max(MIN_TWINS, len(candidates) / 2) and pick not in twins:
            return Habit.NEAR_TWINS
    elif len(candidates) <= FEW_WORDS and pick in candidates and not _forgets_grey(history, guess):
        return Habit.CANNOT_WIN
    if len(grey_letters(history, guess)) > len(grey_letters(history, pick)):
        return Habit.GREY_LETTER
    if dropped_letters(history, guess) and not _tells_more_than_any_candidate(position, guess):
        return Habit.DROPPED_LETTER
    tries_fewer = len(new_letters(history, guess)) < len(new_letters(history, pick))
    return Habit.FEW_NEW_LETTERS if tries_fewer and len(candidates) > FEW_WORDS else None


def _forgets_grey(history: History, guess: str) -> bool:
    """A word with every found letter was meant to win, so its fault is the grey one."""
    return bool(grey_letters(history, guess)) and not dropped_letters(history, guess)


def _near_twins(guess: str, candidates: Sequence[str]) -> list[str]:
    """The largest family that differs from the guess in one and the same place, with the guess."""

    def without(place: int, word: str) -> str:
        return word[:place] + word[place + 1 :]

    families = (
        [word for word in candidates if without(place, word) == without(place, guess)]
        for place in range(len(guess))
    )
    return max(families, key=len)


def _tells_more_than_any_candidate(position: Position, guess: str) -> bool:
    def crowding_of(word: str) -> int:
        return crowding([len(group) for group in position.groups(word).values()])

    own = crowding_of(guess)
    return all(own < crowding_of(word) for word in position.candidates)
