"""Games won in 1, 2, 3... guesses, and the order that ranks them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import zip_longest

Histogram = tuple[int, ...]

# Stored keys have this width too, so a change needs a migration.
_KEY_DIGITS = 6


def histogram_of(game_lengths: Iterable[int]) -> Histogram:
    counts = Counter(game_lengths)
    return tuple(counts[length] for length in range(1, max(counts, default=0) + 1))


def total_guesses(histogram: Sequence[int]) -> int:
    return sum(length * count for length, count in enumerate(histogram, start=1))


def mean_guesses(histogram: Sequence[int]) -> float:
    return total_guesses(histogram) / sum(histogram)


def rank_key(histogram: Sequence[int]) -> str:
    """Lower is better: shorter first, then fewer in the last entry, and so on backwards.

    Digits of a fixed width sort alike in Python and under any database collation.
    """
    return "".join(f"{number:0{_KEY_DIGITS}}" for number in (len(histogram), *reversed(histogram)))


def deciding_entry(first: Sequence[int], second: Sequence[int]) -> tuple[int, int] | None:
    """The game length that decides the ranking, and how many more such games `first` has."""
    pairs = list(enumerate(zip_longest(first, second, fillvalue=0), start=1))
    for length, (ours, theirs) in reversed(pairs):
        if ours != theirs:
            return length, ours - theirs
    return None


def format_histogram(histogram: Sequence[int]) -> str:
    return f"({','.join(map(str, histogram))})"
