"""The two word lists and the rulebooks made of them. data/NOTICE credits the lists."""

from enum import StrEnum
from importlib.resources import files

WORD_LENGTH = 5
MAX_ATTEMPTS = 6
LOSS_SCORE = MAX_ATTEMPTS + 1


def _shipped_list(name: str) -> tuple[str, ...]:
    return tuple((files("solver") / "data" / name).read_text(encoding="ascii").split())


ANSWERS = _shipped_list("answers.txt")
GUESSES = _shipped_list("guesses.txt")
_ANSWER_SET = frozenset(ANSWERS)
_GUESS_SET = frozenset(GUESSES)


class Rulebook(StrEnum):
    """Which guesses are allowed. The secret is one of ANSWERS under either."""

    GOLF = "golf"
    CLASSIC = "classic"

    @property
    def guesses(self) -> tuple[str, ...]:
        return ANSWERS if self is Rulebook.GOLF else GUESSES

    def allows(self, word: str) -> bool:
        return word in (_ANSWER_SET if self is Rulebook.GOLF else _GUESS_SET)


def is_answer(word: str) -> bool:
    return word in _ANSWER_SET


def is_well_formed(word: str) -> bool:
    """Five letters from a to z, whether or not any list holds them."""
    return len(word) == WORD_LENGTH and word.isascii() and word.isalpha() and word.islower()
