"""Coaching the house entropy bot under golf against `solve --opener raise`, as whole processes.

python -m benchmarks.coach
"""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from arena.house import HOUSE_PROGRAMS
from arena.judge import judge
from solver.words import Rulebook

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
ROUNDS = 5
TARGET_RATIO = 3


def seconds_for(arguments: list[str]) -> float:
    started = time.perf_counter()
    output = subprocess.check_output([sys.executable, MANAGE, *arguments, "--json"])
    seconds = time.perf_counter() - started
    if json.loads(output).get("unsettled"):
        raise SystemExit("The coach was cut short, so its time says nothing.")
    return seconds


def main() -> None:
    source = next(program.source for program in HOUSE_PROGRAMS if program.slug == "entropy")
    tree = judge(source, Rulebook.GOLF).tree
    if tree is None:
        raise SystemExit("The house entropy bot was not accepted. Is there a sandbox here?")
    with TemporaryDirectory() as folder:
        program_file, tree_file = Path(folder, "entropy.py"), Path(folder, "entropy.txt")
        program_file.write_bytes(source)
        tree_file.write_text(tree.to_text(), encoding="utf-8")
        tasks = {
            "solve --opener raise": ["solve", "--restart", "--opener=raise"],
            "judge the program, and coach it": ["judge", str(program_file), "--coach"],
            "judge its tree, and coach it": ["judge", str(tree_file), "--coach"],
        }
        # The first round fills the cache of compiled code.
        _, *rounds = ([seconds_for(task) for task in tasks.values()] for _ in range(ROUNDS + 1))
    medians = [median(times) for times in zip(*rounds, strict=True)]
    for name, seconds in zip(tasks, medians, strict=True):
        print(f"{name}: {seconds:.2f} s, ratio {seconds / medians[0]:.2f}")
    print(f"The target is a ratio of at most {TARGET_RATIO}.")


if __name__ == "__main__":
    main()
