"""Feedback for every pair of words, as a numpy table of base-3 codes."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solver.feedback import GREEN, GREY, YELLOW
from solver.rules import Rules
from solver.table_folder import TableFolder, code_type
from solver.wordlist import ORIGINAL, WordList
from solver.words import WORD_LENGTH, Rulebook

# Bytes, or 16 bits for the codes of words longer than five letters.
Table = NDArray[np.uint8 | np.uint16]
Letters = NDArray[np.uint8]


@cache
def feedbacks_of(length: int) -> tuple[str, ...]:
    """Indexed by code: B=0, Y=1, G=2, with the first letter as the highest digit."""
    return tuple(map("".join, product((GREY, YELLOW, GREEN), repeat=length)))


@cache
def codes_of(length: int) -> dict[str, int]:
    return {colours: code for code, colours in enumerate(feedbacks_of(length))}


def solved_code(length: int) -> int:
    return len(feedbacks_of(length)) - 1


# The same for five letters.
FEEDBACKS, CODES = feedbacks_of(WORD_LENGTH), codes_of(WORD_LENGTH)
SOLVED_CODE = solved_code(WORD_LENGTH)

# Small enough that a block's working arrays stay in the processor's cache.
_GUESSES_PER_BLOCK = 64
# How many word lists a process caches tables for: the daily one, and one more.
KEPT_LISTS = 2

_table_folder: TableFolder | None = None


def letters_in(*lists: Sequence[str]) -> str:
    return "".join(sorted(set("".join(map("".join, lists)))))


def _length_of(words: Sequence[str]) -> int:
    return len(words[0]) if len(words) else WORD_LENGTH


def letter_matrix(words: Sequence[str], letters: str = ORIGINAL.alphabet.letters) -> Letters:
    """One row a word, with each letter as its place in `letters`."""
    places = "".join(words).translate({ord(letter): place for place, letter in enumerate(letters)})
    return np.frombuffer(places.encode("latin-1"), np.uint8).reshape(-1, _length_of(words)).copy()


def feedback_table(guesses: Sequence[str], answers: Sequence[str]) -> Table:
    """The code of feedback(guess, answer) at [guess, answer]."""
    table = np.empty((len(guesses), len(answers)), code_type(_length_of(guesses)))
    for number, block in enumerate(table_blocks(guesses, answers)):
        table[number * _GUESSES_PER_BLOCK :][: len(block)] = block
    return table


def table_blocks(guesses: Sequence[str], answers: Sequence[str]) -> Iterator[Table]:
    """The same table, a few rows at a time."""
    letters = letters_in(guesses, answers)
    guess_letters, answer_letters = letter_matrix(guesses, letters), letter_matrix(answers, letters)
    answer_letters = answer_letters.reshape(len(answers), guess_letters.shape[1])  # even if none
    alphabet = np.arange(len(letters))[:, None]
    # has_letter[place, letter, answer]
    has_letter = (answer_letters.T[:, None, :] == alphabet).astype(np.uint8, order="C")
    letter_counts = has_letter.sum(axis=0, dtype=np.uint8)
    for start in range(0, len(guesses), _GUESSES_PER_BLOCK):
        yield _codes(guess_letters[start : start + _GUESSES_PER_BLOCK], has_letter, letter_counts)


def _codes(guesses: Letters, has_letter: Letters, letter_counts: Letters) -> Table:
    places = range(guesses.shape[1])
    greens = [has_letter[place, guesses[:, place]] for place in places]
    codes: Table = np.zeros_like(greens[0], code_type(len(places)))
    for place in places:
        # The same letter has a prior claim if it stands earlier, or is a later green.
        claimed = np.zeros_like(greens[0])
        for other in places:
            if other != place:
                twins = np.flatnonzero(guesses[:, other] == guesses[:, place])
                claimed[twins] += 1 if other < place else greens[other][twins]
        found = greens[place] | (letter_counts[guesses[:, place]] > claimed)
        codes = codes * np.uint8(3) + greens[place] + found
    return codes


def look_for_tables_in(folder: TableFolder | None) -> None:
    """From now on, `table_for` builds only the tables that this folder lacks."""
    global _table_folder
    _table_folder = folder


def table_for(rulebook: Rulebook, words: WordList = ORIGINAL) -> Table:
    """The rulebook's guesses against all answers, read-only. The last few are kept."""
    return _table(Rules(words, rulebook))


@lru_cache(KEPT_LISTS * len(Rulebook))
def _table(rules: Rules) -> Table:
    if _table_folder and (kept := _table_folder.take(rules)) is not None:
        return kept
    table = feedback_table(rules.guesses, rules.answers)
    table.flags.writeable = False
    return table
