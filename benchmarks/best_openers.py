"""The proof of the ten best openers by mean, beside the proof of the best one.

python -m benchmarks.best_openers
"""

import time

from solver.exact.anytime import search
from solver.exact.problems import Objective, Problem, Progress
from solver.histograms import total_guesses
from solver.wordlist import ORIGINAL


def cpu_seconds_for(top: int, opener: str | None = None) -> float:
    problem = Problem(ORIGINAL.answers, ORIGINAL.guesses, Objective.MEAN, opener, top=top)
    started = time.process_time()
    search(problem, progress := Progress(), threads=1)
    seconds = time.process_time() - started
    totals = (f"{tree.opener} {total_guesses(tree.histogram)}" for tree in progress.trees)
    print(f"{seconds:.0f} s of CPU: {', '.join(totals)}", flush=True)
    return seconds


def main() -> None:
    cpu_seconds_for(1, "salet")  # Compiles.
    print(f"ten against one: {cpu_seconds_for(10) / cpu_seconds_for(1):.2f}")


if __name__ == "__main__":
    main()
