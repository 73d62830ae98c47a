"""Comparing 80 programs, against judging five on a list of 1,000.

The five are the house's letter-frequency program, which hardly thinks. Slower ones would flatter
the ratio.
"""

import argparse
import os
import random
import statistics
import time

from arena.house import HOUSE_PROGRAMS
from arena.judge import Verdict, judge
from arena.marking.phrases import phrasing_of
from arena.marking.similarity import given_phrases, scores_of
from solver.wordlist import ORIGINAL, WordList
from solver.words import Rulebook
from tests.arena.marking.programs import SOLUTIONS

PROGRAMS, JUDGED, ANSWERS = 80, 5, 1000
(QUICK,) = (program for program in HOUSE_PROGRAMS if program.slug == "letter-frequency")
WORDS = WordList.of(random.Random(0).sample(ORIGINAL.guesses, ANSWERS))


def a_class(solutions_each: int) -> list[str]:
    """All code and no comments, which is the slowest to read."""
    chance = random.Random(0)
    return ["".join(chance.choices(SOLUTIONS, k=solutions_each)) for _ in range(PROGRAMS)]


def seconds_to_compare(programs: list[str]) -> float:
    start = time.perf_counter()
    phrasings = [phrasing_of(source, "bot.py") for source in programs]
    scores = scores_of(phrasings, given_phrases(""))
    assert all(phrasing.is_whole for phrasing in phrasings)
    assert len(scores) == PROGRAMS * (PROGRAMS - 1) // 2
    return time.perf_counter() - start


def seconds_to_judge() -> float:
    start = time.perf_counter()
    for _ in range(JUDGED):
        assert judge(QUICK.source, Rulebook.GOLF, words=WORDS).verdict is Verdict.ACCEPTED
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    print(f"Medians of {rounds} rounds; load average {os.getloadavg()[0]:.1f}")
    for programs in (a_class(3), a_class(9)):
        pairs = [(seconds_to_compare(programs), seconds_to_judge()) for _ in range(rounds)]
        ours, base = map(statistics.median, zip(*pairs, strict=True))
        size = statistics.mean(map(len, programs))
        print(
            f"{size:,.0f} bytes each: {ours:.2f} s / {base:.2f} s = {ours / base:.2f} (target: 1)"
        )


if __name__ == "__main__":
    main()
