"""The game's constants, and the original words, which data/NOTICE credits.

Whatever needs words is given a `WordList`. The shortcuts here are for outside callers.
"""

from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from importlib.resources import files

WORD_LENGTH = 5  # The original's, and so the default. Each list has a `length` of its own.
LENGTH_NAMES = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}
MIN_LENGTH, MAX_LENGTH = min(LENGTH_NAMES), max(LENGTH_NAMES)
MAX_ATTEMPTS = 6
LOSS_SCORE = MAX_ATTEMPTS + 1


def _shipped_list(name: str) -> tuple[str, ...]:
    return tuple((files("solver") / "data" / name).read_text(encoding="ascii").split())


ANSWERS = _shipped_list("answers.txt")
GUESSES = _shipped_list("guesses.txt")
_ANSWER_SET = frozenset(ANSWERS)
_GUESS_SET = frozenset(GUESSES)


class Rulebook(StrEnum):
    """Which guesses are allowed. The secret is an answer under either."""

    GOLF = "golf"
    CLASSIC = "classic"

    @property
    def guesses(self) -> tuple[str, ...]:
        return ANSWERS if self is Rulebook.GOLF else GUESSES

    def allows(self, word: str) -> bool:
        return word in (_ANSWER_SET if self is Rulebook.GOLF else _GUESS_SET)


class WordFault(Enum):
    """Why a person may not guess a word. Each page has its own sentence for it."""

    TOO_SHORT = auto()
    MALFORMED = auto()
    NOT_IN_LIST = auto()

    @property
    def code(self) -> str:
        return "not_in_list" if self is WordFault.NOT_IN_LIST else "invalid_word"


def score_of(guesses: Sequence[str], answer: str) -> int | None:
    """The turn that found the answer, or LOSS_SCORE if six did not. None while turns are left."""
    if answer in guesses[:MAX_ATTEMPTS]:
        return guesses.index(answer) + 1
    return LOSS_SCORE if len(guesses) >= MAX_ATTEMPTS else None


def final_score(guesses: Sequence[str], answer: str) -> int:
    """Of a game that will get no more guesses, so that stopping short is a loss."""
    return score_of(guesses, answer) or LOSS_SCORE


def is_answer(word: str) -> bool:
    return word in _ANSWER_SET
