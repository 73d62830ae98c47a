"""CPU time beside a release, on the original list. Each side is a process, and they take turns.

python -m benchmarks.against_release PATH/TO/CHECKOUT
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

HERE = Path(__file__).resolve().parent
ROUNDS = {"a guess": 15, "a review": 15, "judging": 15, "the golf proof": 5}
TARGET = 1.05

Side = Callable[[str], tuple[float, object]]


@contextmanager
def side(checkout: Path, tasks: str = "against_release_tasks.py") -> Iterator[Side]:
    """A new site on SQLite, run by that checkout's code."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(checkout),
            "DATA_DIR": folder,
            "DJANGO_SETTINGS_MODULE": "wordlesite.settings",
        }
        command = [sys.executable, "-P", str(HERE / tasks)]
        with subprocess.Popen(
            command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        ) as process:

            def do(task: str) -> tuple[float, object]:
                assert process.stdin
                assert process.stdout
                print(task, file=process.stdin, flush=True)
                seconds, result = json.loads(process.stdout.readline())
                return seconds, result

            yield do


def in_turn(task: str, rounds: int, *sides: Side) -> list[float]:
    """Each side's median, which passes over a first round that had caches to fill."""
    seconds = []
    for _ in range(rounds):
        times, results = zip(*(do(task) for do in sides), strict=True)
        if any(result != results[0] for result in results):
            sys.exit(f"The results of {task} differ: {results}")
        seconds.append(times)
    return [median(each) for each in zip(*seconds, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--skip", action="append", choices=list(ROUNDS), default=[])
    options = parser.parse_args()
    checkout = options.checkout.resolve()
    if not (checkout / "manage.py").exists():
        parser.error(f"{checkout} is not a checkout of this project.")
    print(f"Medians of CPU seconds a round; load average {os.getloadavg()[0]:.1f}")
    with side(HERE.parent) as today, side(checkout) as release:
        for task, rounds in ROUNDS.items():
            if task in options.skip:
                continue
            ours, theirs = in_turn(task, rounds, today, release)
            ratio = f"{ours:.3f} / {theirs:.3f} = {ours / theirs:.2f}"
            print(f"{task:<15} {ratio} (target: {TARGET})", flush=True)


if __name__ == "__main__":
    main()
