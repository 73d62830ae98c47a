"""Notices a file that was made for another length than the one asked for."""

import re
from collections import Counter

from solver.letters import small
from solver.words import LENGTH_NAMES

_LETTERS = re.compile(r"[^\W\d_]+")


def lengths_in(text: str) -> Counter[int]:
    """Of its different runs of letters, so that a field's name counts once."""
    return Counter(map(len, set(_LETTERS.findall(small(text)))))


def advice(lengths: Counter[int], asked: int) -> tuple[str, ...]:
    """A sentence if most words have one other length that can be played, or else none."""
    return tuple(
        f"Most of its words have {name} letters. A list of those needs the length {length} "
        f"(--length {length})."
        for length, name in LENGTH_NAMES.items()
        if length != asked and 2 * lengths[length] > lengths.total()
    )
