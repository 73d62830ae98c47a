"""A word list as a value, which is passed to whatever needs words."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from typing import Self

from solver.faults import Fault
from solver.letters import Alphabet, small
from solver.words import ANSWERS, GUESSES, LENGTH_NAMES, MAX_LENGTH, MIN_LENGTH, Rulebook, WordFault

# The exact search keeps a letter's number, plus one, in seven bits.
MAX_LETTERS = 127
# The colours of up to five letters fit a byte. Longer words need two, so their lists are shorter,
# and no list's table of every guess against every answer passes 400 MB.
LONGEST_IN_A_BYTE = 5
MAX_WORDS, MAX_LONG_WORDS = 20_000, 14_000

_QWERTY = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_KEYS_IN_A_ROW = 11


def max_words(length: int) -> int:
    return MAX_WORDS if length <= LONGEST_IN_A_BYTE else MAX_LONG_WORDS


class BadWordList(Fault):
    def __init__(self, message: str = "", code: str = "invalid_list", **params: object) -> None:
        super().__init__(code, message, **params)


@dataclass(frozen=True, eq=False, repr=False)
class WordList:
    """Make one with `of`. Both lists are sorted, and every answer is among the guesses."""

    answers: tuple[str, ...]
    guesses: tuple[str, ...]
    keyboard: tuple[str, ...] = ()  # Rows that define the alphabet, if any were given.
    # Pairs such as "םמ". The words hold only the second, and the first shows it at a word's end.
    final_forms: tuple[str, ...] = ()

    @classmethod
    def of(
        cls,
        answers: Iterable[str],
        guesses: Iterable[str] = (),
        keyboard: Iterable[str] = (),
        final_forms: Iterable[str] = (),
    ) -> Self:
        answers = sorted(set(answers))
        every_word = sorted({*answers, *guesses})
        words = cls(tuple(answers), tuple(every_word), tuple(keyboard), tuple(sorted(final_forms)))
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
        parts = [self.answers, self.guesses, self.keyboard]
        if self.final_forms:  # Stored lists without any are keyed by the digest of those three.
            parts.append(self.final_forms)
        return sha256("\n".join(map(" ".join, parts)).encode()).hexdigest()

    @property
    def length(self) -> int:
        """Of every word."""
        return len(self.answers[0])

    @property
    def length_name(self) -> str:
        return LENGTH_NAMES[self.length]

    @cached_property
    def direction(self) -> str:
        """As HTML's `dir` takes it."""
        return "rtl" if self.alphabet.runs_from_the_right else "ltr"

    @cached_property
    def alphabet(self) -> Alphabet:
        letters = set("".join(self.keyboard or self.guesses))
        return Alphabet("".join(sorted(letters)), bool(self.keyboard), self.final_forms)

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
        """As pages show it. A whole word ends in its final form, unless that is a capital."""
        shown = self._keys.capitals(text)
        is_a_word = self.final_forms and len(text) == self.length
        return self.alphabet.with_final_form(shown) if is_a_word else shown

    @cached_property
    def has_own_capitals(self) -> bool:
        """Whether `str.upper` writes any of its letters differently."""
        return any(self.capitals(letter) != letter.upper() for letter in self.alphabet.letters)

    def is_well_formed(self, word: str) -> bool:
        """Its length in letters from its keys, whether or not the list holds the word."""
        return len(word) == self.length and self._keys.writes(word)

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
        return WordFault.TOO_SHORT if len(word) < self.length else WordFault.MALFORMED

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
        for pair in self.final_forms:
            if len(pair) != 2 or pair[0] in letters or not pair.isalpha():
                template = "{pair!r} is not a final form that no word holds, and then its letter."
                raise BadWordList(template, "invalid_final_form", pair=pair)
        self._check_words()

    def _check_words(self) -> None:
        length = Counter(map(len, self.guesses)).most_common(1)[0][0]
        if length not in LENGTH_NAMES:
            raise BadWordList(
                "{word!r} has {count} letters, and words may have {least} to {most}.",
                "wrong_length",
                word=next(word for word in self.guesses if len(word) == length),
                count=length,
                least=MIN_LENGTH,
                most=MAX_LENGTH,
            )
        for word in self.guesses:
            if len(word) != length:
                template = "{word!r} is not {length} letters long, as the other words are."
                raise BadWordList(template, "wrong_length", word=word, length=LENGTH_NAMES[length])
            if not self.alphabet.writes(word):
                template = "{word!r} has a letter that is not on the keyboard."
                raise BadWordList(template, "off_the_keyboard", word=word)


ORIGINAL = WordList(ANSWERS, GUESSES)
# The original's words, with every one of them an answer.
EVERY_WORD = WordList(GUESSES, GUESSES)
