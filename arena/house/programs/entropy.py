"""Play the guess that tells the most, measured in bits."""

import numpy as np
from wordle import ANSWERS, GUESSES, TABLE

COLUMN = {word: column for column, word in enumerate(ANSWERS)}
ROWS = np.arange(len(GUESSES))


def guess(history: list[tuple[str, str]], candidates: list[str]) -> str:
    if len(candidates) <= 2:
        return candidates[0]
    # Each candidate's feedback from each guess, numbered so that no two guesses share a number.
    groups = TABLE[:, [COLUMN[word] for word in candidates]] + ROWS[:, None] * 3**5
    # A candidate in a group of n leaves log2(n) bits still to find.
    group_sizes = np.bincount(groups.ravel())[groups]
    bits_left = np.log2(group_sizes).mean(axis=1)
    best = {GUESSES[row] for row in np.flatnonzero(bits_left < bits_left.min() + 1e-9)}
    # Among equals, a candidate may win at once.
    return min(best & set(candidates) or best)
