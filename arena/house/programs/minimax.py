"""Play the guess whose largest group is the smallest."""

import numpy as np
from wordle import ANSWERS, GUESSES, SOLVED_CODE, TABLE, allowed

COLUMN = {word: column for column, word in enumerate(ANSWERS)}
ROW = {word: row for row, word in enumerate(GUESSES)}
# For each guess in turn, how many candidates would give each feedback. It is large for long words,
# so it is made once, and each question clears the cells that it used.
SIZES = np.zeros(len(GUESSES) * (SOLVED_CODE + 1), np.int16)


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    if len(candidates) <= 2:
        return candidates[0]
    guesses = allowed(history)
    rows = (
        slice(None) if len(guesses) == len(GUESSES) else np.array([ROW[word] for word in guesses])
    )
    each = np.arange(len(guesses))
    feedbacks = [TABLE[rows, COLUMN[word]] for word in candidates]
    starts = each * (SOLVED_CODE + 1)
    for feedback in feedbacks:
        SIZES[starts + feedback] += 1
    largest = np.zeros(len(guesses), np.int16)
    for feedback in feedbacks:
        cells = starts + feedback
        largest = np.maximum(largest, SIZES[cells])
        SIZES[cells] = 0
    best: set[str] = {guesses[index] for index in each[largest == largest.min()]}
    # Among equals, a candidate may win at once.
    return min(best.intersection(candidates) or best)
