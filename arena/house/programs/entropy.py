"""Play the guess that tells the most, measured in bits."""

import numpy as np
from wordle import ANSWERS, GUESSES, TABLE

COLUMN = {word: column for column, word in enumerate(ANSWERS)}
ROWS = np.arange(len(GUESSES))


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    if len(candidates) <= 2:
        return candidates[0]
    feedbacks = [TABLE[:, COLUMN[word]] for word in candidates]
    # sizes[guess, feedback] is the number of candidates that would give that feedback.
    sizes = np.zeros((len(GUESSES), 3**5), np.int32)
    for feedback in feedbacks:
        sizes[ROWS, feedback] += 1
    # A candidate in a group of n leaves log2(n) bits still to find.
    bits_left = sum(np.log2(sizes[ROWS, feedback]) for feedback in feedbacks)
    best: set[str] = {GUESSES[row] for row in ROWS[bits_left < np.min(bits_left) + 1e-7]}
    # Among equals, a candidate may win at once, and an answer is at least a familiar word.
    return min(best.intersection(candidates) or best.intersection(ANSWERS) or best)
