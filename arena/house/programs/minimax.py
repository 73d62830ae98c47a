"""Play the guess whose largest group is the smallest."""

import numpy as np
from wordle import ANSWERS, GUESSES, TABLE

COLUMN = {word: column for column, word in enumerate(ANSWERS)}
ROWS = np.arange(len(GUESSES))


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    if len(candidates) <= 2:
        return candidates[0]
    # sizes[guess, feedback] is the number of candidates that would give that feedback.
    sizes = np.zeros((len(GUESSES), 3**5), np.int16)
    for word in candidates:
        sizes[ROWS, TABLE[:, COLUMN[word]]] += 1
    largest = sizes.max(axis=1)
    best: set[str] = {GUESSES[row] for row in ROWS[largest == largest.min()]}
    # Among equals, a candidate may win at once.
    return min(best.intersection(candidates) or best)
