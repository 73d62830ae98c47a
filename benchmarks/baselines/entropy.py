"""The entropy strategy in plain numpy, which counts the groups of every guess.

python -m benchmarks.baselines.entropy ANSWERS GUESSES
"""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Table = NDArray[np.uint8]  # [guess, answer]: the feedback, as a number in base 3
Numbers = NDArray[np.int64]

CODES = 3**5
SOLVED = CODES - 1


def feedback_table(guesses: Sequence[str], answers: Sequence[str]) -> Table:
    given, wanted = (
        np.array([list(word.encode()) for word in words], np.uint8) for words in (guesses, answers)
    )
    green = [given[:, None, place] == wanted[None, :, place] for place in range(5)]
    table = np.zeros((len(given), len(wanted)), np.uint8)
    for place in range(5):
        letter = given[:, None, place]
        spare = sum(((letter == wanted[None, :, i]) & ~green[i]).astype(np.int8) for i in range(5))
        used = sum(
            ((letter == given[:, None, i]) & ~green[i]).astype(np.int8) for i in range(place)
        )
        table = table * 3 + 2 * green[place].astype(np.uint8) + (~green[place] & (spare > used))
    return table


def best_guess(table: Table, rows: Numbers, candidates: Numbers) -> int:
    """Most bits; on a tie a candidate, then the first in the list. `rows` has each answer's row."""
    if len(candidates) <= 2:
        return int(rows[candidates[0]])
    cells = table[:, candidates] + np.arange(len(table))[:, None] * CODES
    sizes = np.bincount(cells.ravel(), minlength=len(table) * CODES).reshape(-1, CODES)
    size = np.arange(len(candidates) + 1)
    cost = (size * np.log2(np.maximum(size, 1)))[sizes].sum(1).round(9)
    cost[rows[candidates]] -= 1e-6
    return int(cost.argmin())


def lengths(table: Table, rows: Numbers, candidates: Numbers, turn: int = 1) -> Iterator[int]:
    codes = table[best_guess(table, rows, candidates), candidates]
    for code in np.unique(codes):
        if code == SOLVED:
            yield turn
        else:
            yield from lengths(table, rows, candidates[codes == code], turn + 1)


if __name__ == "__main__":
    answers, guesses = (Path(path).read_text().split() for path in sys.argv[1:3])
    row_of = {word: row for row, word in enumerate(guesses)}
    rows, everything = np.array([row_of[word] for word in answers]), np.arange(len(answers))
    table = feedback_table(guesses, answers)
    counts = Counter(lengths(table, rows, everything))
    histogram = tuple(counts[turn] for turn in range(1, max(counts) + 1))
    print(guesses[best_guess(table, rows, everything)], histogram)
