"""Play the guess whose largest group is the smallest."""

import numpy as np
from wordle import ANSWERS, GUESSES, HARD_MODE, TABLE, allowed

COLUMN = {word: column for column, word in enumerate(ANSWERS)}
ROW = {word: row for row, word in enumerate(GUESSES)}


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    if len(candidates) <= 2:
        return candidates[0]
    guesses = allowed(history)
    rows = np.array([ROW[word] for word in guesses]) if HARD_MODE else slice(None)
    each = np.arange(len(guesses))
    # sizes[guess, feedback] is the number of candidates that would give that feedback.
    sizes = np.zeros((len(guesses), 3**5), np.int16)
    for word in candidates:
        sizes[each, TABLE[rows, COLUMN[word]]] += 1
    largest = sizes.max(axis=1)
    best: set[str] = {guesses[index] for index in each[largest == largest.min()]}
    # Among equals, a candidate may win at once.
    return min(best.intersection(candidates) or best)
