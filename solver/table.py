"""Feedback for every pair of words, as a numpy table of base-3 codes."""

from collections.abc import Sequence
from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from solver.feedback import GREEN, GREY, SOLVED, YELLOW
from solver.words import ANSWERS, WORD_LENGTH, Rulebook

Table = NDArray[np.uint8]

# Indexed by code: B=0, Y=1, G=2, with the first letter as the highest digit.
FEEDBACKS = tuple(map("".join, product((GREY, YELLOW, GREEN), repeat=WORD_LENGTH)))
CODES = {colours: code for code, colours in enumerate(FEEDBACKS)}
SOLVED_CODE = CODES[SOLVED]

_ALPHABET_SIZE = 26
# Small enough that a block's working arrays stay in the processor's cache.
_GUESSES_PER_BLOCK = 64


def letter_matrix(words: Sequence[str]) -> NDArray[np.uint8]:
    """One row a word, with a as 0 and z as 25."""
    text = np.frombuffer("".join(words).encode("ascii"), np.uint8)
    return text.reshape(-1, WORD_LENGTH) - np.uint8(ord("a"))


def feedback_table(guesses: Sequence[str], answers: Sequence[str]) -> Table:
    """The code of feedback(guess, answer) at [guess, answer]."""
    guess_letters = letter_matrix(guesses)
    alphabet = np.arange(_ALPHABET_SIZE)[:, None]
    # has_letter[place, letter, answer]
    has_letter = (letter_matrix(answers).T[:, None, :] == alphabet).astype(np.uint8, order="C")
    letter_counts = has_letter.sum(axis=0, dtype=np.uint8)
    table = np.empty((len(guesses), len(answers)), np.uint8)
    for start in range(0, len(guesses), _GUESSES_PER_BLOCK):
        block = slice(start, start + _GUESSES_PER_BLOCK)
        table[block] = _codes(guess_letters[block], has_letter, letter_counts)
    return table


def _codes(guesses: Table, has_letter: Table, letter_counts: Table) -> Table:
    greens = [has_letter[place, guesses[:, place]] for place in range(WORD_LENGTH)]
    codes: Table = np.zeros_like(greens[0])
    for place in range(WORD_LENGTH):
        # The same letter has a prior claim if it stands earlier, or is a later green.
        claimed = np.zeros_like(codes)
        for other in range(WORD_LENGTH):
            if other != place:
                twins = np.flatnonzero(guesses[:, other] == guesses[:, place])
                claimed[twins] += 1 if other < place else greens[other][twins]
        found = greens[place] | (letter_counts[guesses[:, place]] > claimed)
        codes = codes * np.uint8(3) + greens[place] + found
    return codes


@cache
def table_for(rulebook: Rulebook) -> Table:
    """The rulebook's guesses against all answers, built once a process and read-only."""
    table = feedback_table(rulebook.guesses, ANSWERS)
    table.flags.writeable = False
    return table
