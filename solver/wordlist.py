"""A word list as a value, which is passed to whatever needs words."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

from solver.faults import Fault
from solver.letters import Alphabet, small
from solver.words import ANSWERS, GUESSES, WORD_LENGTH, Rulebook, WordFault

MAX_LETTERS = 64
MAX_WORDS = 20_000
WHY_FIVE = "the colours of a guess must fit in one byte, which allows five letters"

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_IN_A_ROW = 11


class BadWordList(Fault):
    def __init__(self, message: str = "", code: str = "invalid_list", **params: object) -> None:
        super().__init__(code, message, **params)


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    """Make one with `of`. Both lists are sorted, and every answer is among the guesses."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    keyboard: tuple[str, ...] = ()  # Rows that define the alphabet, if any were given.

    @classmethod
    def of(
        cls, answers: Iterable[str], guesses: Iterable[str] = (), keyboard: Iterable[str] = ()
    ) -> Self:
        answers = sorted(set(answers))
        words = cls(tuple(answers), tuple(sorted({*answers, *guesses})), tuple(keyboard))
        words._check()
        return words

    def __eq__(self, other: object) -> bool:
        return isinstance(other, WordList) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"<WordList {self.digest[:8]}: {len(self.answers)} of {len(self.guesses)}>"

    @cached_property
    def digest(self) -> str:
        parts = (self.answers, self.guesses, self.keyboard)
        return sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()

    @cached_property
    def alphabet(self) -> Alphabet:
        letters = set("".join(self.keyboard or self.guesses))
        return Alphabet("".join(sorted(letters)), drops_marks=bool(self.keyboard))

    @property
    def key_rows(self) -> tuple[str, ...]:
        """The on-screen keys: the rows given, or else the list's other letters above QWERTY's."""
        if self.keyboard:
            return self.keyboard
        others = "".join(sorted(set(self.alphabet.letters) - set("".join(_QWERTY))))
        starts = range(0, len(others), _KEYS_IN_A_ROW)
        return (*(others[start : start + _KEYS_IN_A_ROW] for start in starts), *_QWERTY)

    @property
    def has_english_keys(self) -> bool:
        return set("".join(self.key_rows)) == set("".join(_QWERTY))

    def spell(self, text: str) -> str:
        return self.alphabet.spell(text)

    def capitals(self, text: str) -> str:
        return self._keys.capitals(text)

    def is_well_formed(self, word: str) -> bool:
        """Five letters from its keys, whether or not the list holds the word."""
        return len(word) == WORD_LENGTH and self._keys.writes(word)

    def is_answer(self, word: str) -> bool:
        return word in self._answer_set

    def guesses_under(self, rulebook: Rulebook) -> tuple[str, ...]:
        return self.answers if rulebook is Rulebook.GOLF else self.guesses

    def allows(self, word: str, rulebook: Rulebook = Rulebook.CLASSIC) -> bool:
        return word in (self._answer_set if rulebook is Rulebook.GOLF else self._guess_set)

    def fault(self, word: str, rulebook: Rulebook = Rulebook.CLASSIC) -> WordFault | None:
        if self.allows(word, rulebook):
            return None
        if self.is_well_formed(word):
            return WordFault.NOT_IN_LIST
        return WordFault.TOO_SHORT if len(word) < WORD_LENGTH else WordFault.MALFORMED

    @cached_property
    def _keys(self) -> Alphabet:
        return Alphabet("".join(self.key_rows))

    @cached_property
    def _answer_set(self) -> frozenset[str]:
        return frozenset(self.answers)

    @cached_property
    def _guess_set(self) -> frozenset[str]:
        return frozenset(self.guesses)

    def _check(self) -> None:
        letters = self.alphabet.letters
        if not self.answers:
            raise BadWordList("A list needs at least one answer.", "no_answers")
        if len(letters) > MAX_LETTERS:
            raise BadWordList(
                "It has {count} different letters, and a list may have {limit}.",
                "too_many_letters",
                count=len(letters),
                limit=MAX_LETTERS,
            )
        for letter in letters:
            if not letter.isalpha() or small(letter) != letter:
                raise BadWordList(
                    "{letter!r} is not a small letter.", "not_a_letter", letter=letter
                )
        for word in self.guesses:
            if len(word) != WORD_LENGTH:
                template = f"{{word!r}} is not five letters long: {WHY_FIVE}."
                raise BadWordList(template, "wrong_length", word=word)
            if not self.alphabet.writes(word):
                template = "{word!r} has a letter that is not on the keyboard."
                raise BadWordList(template, "off_the_keyboard", word=word)


ORIGINAL = WordList(ANSWERS, GUESSES)
# The original's words, with every one of them an answer.
EVERY_WORD = WordList(GUESSES, GUESSES)
