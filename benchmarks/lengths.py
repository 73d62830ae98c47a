"""A review and a proof on 2,000 longer answers, against 2,000 of the original's, in CPU seconds.

python -m benchmarks.lengths ANSWERS
"""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import solver
from solver.casual import casual_game
from solver.histograms import format_histogram
from solver.review import review_game
from solver.wordlist import ORIGINAL, WordList

ANSWERS, GAMES = 2000, 200


def reviews(words: WordList) -> Callable[[], object]:
    random = Random(0)
    games = [
        (casual_game(word, random, words), word) for word in random.sample(words.answers, GAMES)
    ]
    review_game(*games[0], words=words)  # Compiles.
    return lambda: [review_game(*game, words=words) for game in games]


def proof(words: WordList) -> Callable[[], object]:
    solver.solve(words.answers[::10])  # Compiles.
    return partial(_prove, words)


def _prove(words: WordList) -> None:
    best = solver.solve(words.answers, threads=1)
    print(f"  {words.length} letters: {best.opener} {format_histogram(best.histogram)}")


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("answers", type=Path, help="one word a line, in small letters")
    longer = parser.parse_args().answers.read_text(encoding="utf-8").split()
    lists = [WordList.of(Random(0).sample(each, ANSWERS)) for each in (longer, ORIGINAL.answers)]
    for task in (reviews, proof):
        long, five = (cpu_seconds(task(words)) for words in lists)
        print(f"{task.__name__}: {long:.1f} s against {five:.1f} s, {long / five:.2f}", flush=True)


if __name__ == "__main__":
    main()
