"""Play the guess that tells the most, measured in bits."""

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
    feedbacks = [TABLE[rows, COLUMN[word]] for word in candidates]
    # sizes[guess, feedback] is the number of candidates that would give that feedback.
    sizes = np.zeros((len(guesses), 3**5), np.int32)
    for feedback in feedbacks:
        sizes[each, feedback] += 1
    # A candidate in a group of n leaves log2(n) bits still to find.
    bits_left = sum(np.log2(sizes[each, feedback]) for feedback in feedbacks)
    best: set[str] = {guesses[index] for index in each[bits_left < np.min(bits_left) + 1e-7]}
    # Among equals, a candidate may win at once, and an answer is at least a familiar word.
    return min(best.intersection(candidates) or best.intersection(ANSWERS) or best)
