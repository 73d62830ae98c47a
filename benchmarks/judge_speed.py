"""What judging costs, as two ratios.

1. Judging the first-candidate program, against a bare interpreter that imports numpy.
2. Walking a program that thinks for seconds, against the same walk with no sandbox at all.
"""

import argparse
import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from arena.house import HOUSE_PROGRAMS
from arena.judge import Limits, Verdict, judge
from arena.judge.harness.kit import kit_around
from arena.judge.progress import Progress
from arena.judge.runtimes.python import Bot
from solver.table import table_for
from solver.trees import Tree, walk
from solver.words import ANSWERS, Rulebook

SOURCES = {program.slug: program.source for program in HOUSE_PROGRAMS}
THINKER, THINKERS_RULEBOOK = SOURCES["entropy"], Rulebook.CLASSIC


def start_bare_interpreter() -> None:
    # With one BLAS thread, as in the sandbox. More threads would flatter the ratio.
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}
    subprocess.run([sys.executable, "-c", "import numpy"], check=True, env=environment)


def judge_first_candidate() -> None:
    assert judge(SOURCES["first-candidate"], Rulebook.GOLF).verdict is Verdict.ACCEPTED


def walk_in_this_process() -> Tree:
    sys.modules["wordle"] = kit_around(
        partial(table_for, THINKERS_RULEBOOK), ANSWERS, THINKERS_RULEBOOK.guesses, "", ""
    )
    program: dict[str, Any] = {}
    exec(THINKER, program)
    return Tree.of(walk(program["guess"]))


def walk_in_the_sandbox() -> Tree:
    bot = Bot(
        THINKER, THINKERS_RULEBOOK, Limits(), Progress(None), confined=True, clock_shift_seconds=0
    )
    with bot.running():
        return Tree.of(walk(bot.ask))


def compare(ours: Callable[[], object], base: Callable[[], object], rounds: int) -> str:
    """Takes turns, so that a busy machine slows both alike."""
    assert ours() == base()  # This also warms both up.
    pairs = [(_seconds(ours), _seconds(base)) for _ in range(rounds)]
    ours_seconds, base_seconds = map(statistics.median, zip(*pairs, strict=True))
    return f"{ours_seconds:.3f} s / {base_seconds:.3f} s = {ours_seconds / base_seconds:.2f}"


def _seconds(task: Callable[[], object]) -> float:
    start = time.perf_counter()
    task()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    print(f"Medians of {rounds} rounds; load average {os.getloadavg()[0]:.1f}")
    ratio = compare(judge_first_candidate, start_bare_interpreter, rounds)
    print(f"first candidate, judged / bare interpreter with numpy: {ratio} (target: 4)")
    ratio = compare(walk_in_the_sandbox, walk_in_this_process, rounds)
    print(f"entropy under classic, sandboxed / in process: {ratio} (target: 1.25)")


if __name__ == "__main__":
    main()
