"""Which programs have much in common. Texts in, scores out: nothing here reads the database."""

import heapq
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from arena.house import HOUSE_PROGRAMS
from arena.house.starters import KIT_STARTER, STARTERS
from arena.marking.phrases import Phrasing, phrasing_of

MAX_PAIRS = 5000
# A program with fewer phrases of its own is scored as if it had this many, because two people
# easily write the same two lines.
_MIN_PHRASES = 20


class Score(NamedTuple):
    similarity: float
    first: int  # Places in the list of programs.
    second: int


def given_phrases(starter: str) -> frozenset[int]:
    """Those of the organiser's starter and of the house's, which anyone may copy."""
    return _houses_phrases().union(phrasing_of(starter, "bot.py").lines)


def scores_of(programs: Iterable[Phrasing], given: frozenset[int]) -> list[Score]:
    """The most similar pairs first.

    A score is the share of the shorter program's own phrases that the other has too, so padding a
    copy does not lower it.
    """
    own = [program.lines.keys() - given for program in programs]
    shared = _without_the_unique(own)
    scores = (
        Score(similarity(len(shared[a] & shared[b]), len(own[a]), len(own[b])), a, b)
        for a, b in combinations(range(len(own)), 2)
    )
    return heapq.nlargest(MAX_PAIRS, scores, key=lambda score: score.similarity)


def similarity(in_common: int, in_first: int, in_second: int) -> float:
    return round(in_common / max(min(in_first, in_second), _MIN_PHRASES), 3)


def _without_the_unique(programs: Sequence[set[int]]) -> list[set[int]]:
    """Most phrases are in one program only, and without them each pair is quick to compare."""
    users = Counter(phrase for phrases in programs for phrase in phrases)
    return [{phrase for phrase in phrases if users[phrase] > 1} for phrases in programs]


@cache
def _houses_phrases() -> frozenset[int]:
    sources = [(program.source.decode(), "bot.py") for program in HOUSE_PROGRAMS]
    sources += [(starter.source, starter.filename) for starter in (KIT_STARTER, *STARTERS)]
    return frozenset(phrase for each in sources for phrase in phrasing_of(*each).lines)
