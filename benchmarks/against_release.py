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
ROUNDS = {"a guess": 15, "a review": 15, "judging": 15, "the golf proof": 3}
TARGET = 1.1

Side = Callable[[str], tuple[float, object]]


@contextmanager
def side(checkout: Path) -> Iterator[Side]:
    """A new site on SQLite, run by that checkout's code."""
    with tempfile.TemporaryDirectory() as folder:
        environment = {
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(checkout),
            "DATA_DIR": folder,
            "DJANGO_SETTINGS_MODULE": "wordlesite.settings",
        }
        command = [sys.executable, "-P", str(HERE / "against_release_tasks.py")]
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("--skip", action="append", choices=list(ROUNDS), default=[])
    options = parser.parse_args()
    checkout = options.checkout.resolve()
    if not (checkout / "manage.py").exists():
        parser.error(f"{checkout} is not a checkout of this project.")
    print(f"Medians of CPU seconds a round, after a warm-up; load average {os.getloadavg()[0]:.1f}")
    with side(HERE.parent) as today, side(checkout) as release:
        for task, rounds in ROUNDS.items():
            if task in options.skip:
                continue
            if today(task)[1] != release(task)[1]:
                sys.exit(f"The results of {task} differ.")
            pairs = [(today(task)[0], release(task)[0]) for _ in range(rounds)]
            ours, theirs = map(median, zip(*pairs, strict=True))
            ratio = f"{ours:.3f} / {theirs:.3f} = {ours / theirs:.2f}"
            print(f"{task:<15} {ratio} (target: {TARGET})", flush=True)


if __name__ == "__main__":
    main()
