"""What the board shows of a list, and all that the browser is told about its letters."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import chain, permutations
from math import ceil

from solver.feedback import GREEN, GREY, history_of
from solver.wordlist import WordList
from solver.words import WORD_LENGTH
from wordlists.models import ORIGINAL_KEY, words_of

# What fits a phone 360 pixels wide. Enter and Backspace together take about three keys' room.
MAX_KEYS_IN_A_ROW = 12
MAX_KEYS_BESIDE_ENTER = 9
MAX_LETTER_ROWS = 6

# The help must not name a word that could be the day's, so no example is an answer.
HELP_EXAMPLES = history_of(["words", "seeds"], "weird")
_KEPT_LISTS = 8


@dataclass(frozen=True)
class Example:
    word: str
    feedback: str

    @property
    def green(self) -> str:
        return self.word[self.feedback.index(GREEN)]


@dataclass(frozen=True)
class BoardLetters:
    # The last row also holds Enter and Backspace, and may hold nothing else.
    key_rows: list[str]
    # For each character that a keyboard may send, the letter that it types.
    typed_as: dict[str, str]
    # Letters whose capital a browser would get wrong, each with the right one.
    awkward_capitals: dict[str, str]
    colours_example: Example | None
    repeat_example: Example | None

    @property
    def for_script(self) -> dict[str, dict[str, str]]:
        return {"typedAs": self.typed_as, "awkwardCapitals": self.awkward_capitals}

    @property
    def takes_composed_text(self) -> bool:
        return not "".join(self.typed_as).isascii()


@lru_cache(_KEPT_LISTS)
def board_letters(list_key: str) -> BoardLetters:
    words = words_of(list_key)
    keys = "".join(words.key_rows)
    capitals = dict(zip(keys, words.capitals(keys), strict=True))
    awkward = {letter: big for letter, big in capitals.items() if big != letter.upper()}
    if list_key == ORIGINAL_KEY:
        colours, repeat = (Example(*row) for row in HELP_EXAMPLES)
        return BoardLetters(fitted(words.key_rows), typed_as(words), awkward, colours, repeat)
    examples = _colours_example(words), _repeat_example(words)
    return BoardLetters(fitted(words.key_rows), typed_as(words), awkward, *examples)


def fitted(key_rows: tuple[str, ...]) -> list[str]:
    """The same keys in the same order, in rows that a phone has room for."""
    rows = [part for row in key_rows for part in _split(row)]
    if len(rows) > MAX_LETTER_ROWS:
        rows = _split("".join(rows))
    return rows if len(rows[-1]) <= MAX_KEYS_BESIDE_ENTER else [*rows, ""]


def typed_as(words: WordList) -> dict[str, str]:
    keys = "".join(words.key_rows)
    marked = _marked_letters() if words.alphabet.drops_marks else ""
    sent = keys + words.capitals(keys) + marked
    spelled = {character: words.spell(character) for character in sent}
    return {character: letter for character, letter in spelled.items() if letter in set(keys)}


def _split(row: str) -> list[str]:
    length = ceil(len(row) / ceil(len(row) / MAX_KEYS_IN_A_ROW))
    return [row[start : start + length] for start in range(0, len(row), length)]


@cache
def _marked_letters() -> str:
    letters = filter(str.isalpha, map(chr, range(0x10000)))
    return (
        "".join(filter(unicodedata.decomposition, letters)) + "\N{GREEK SMALL LETTER FINAL SIGMA}"
    )


def _colours_example(words: WordList) -> Example | None:
    made_up = map("".join, permutations(words.alphabet.letters, WORD_LENGTH))
    word = _example_word(words, made_up, different_letters=WORD_LENGTH)
    return Example(word, HELP_EXAMPLES[0][1]) if word else None


def _repeat_example(words: WordList) -> Example | None:
    fours = map("".join, permutations(words.alphabet.letters, WORD_LENGTH - 1))
    word = _example_word(words, (four + four[0] for four in fours), WORD_LENGTH - 1)
    if not word:
        return None
    place = word.index(max(word, key=word.count))
    return Example(word, (GREY * place + GREEN).ljust(WORD_LENGTH, GREY))


def _example_word(words: WordList, made_up: Iterable[str], different_letters: int) -> str | None:
    """A real word if the list has one that is no answer."""
    candidates = (word for word in chain(words.guesses, made_up) if not words.is_answer(word))
    return next((word for word in candidates if len(set(word)) == different_letters), None)
