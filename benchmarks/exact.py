"""`solve` against two C++ searches, whole process against whole process.

python -m benchmarks.exact --lex PATH/TO/lex --selby PATH/TO/wordle
"""

import json
import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import NamedTuple

from solver.histograms import format_histogram

PROJECT = Path(__file__).resolve().parent.parent
ANSWERS_FILE = PROJECT / "solver" / "data" / "answers.txt"
GUESSES_FILE = PROJECT / "solver" / "data" / "guesses.txt"
MEAN_OPENERS = ("salet", "reast", "crate", "raise")
MEAN_ROUNDS = 3


class Run(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def run(*command: str | Path) -> Run:
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed:\n{output}")
    seconds = time.perf_counter() - started
    return Run(output, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def solve(*arguments: str) -> Run:
    return run(sys.executable, PROJECT / "manage.py", "solve", "--json", "--restart", *arguments)


def race_lex(lex: Path) -> None:
    for name, ours, theirs in (
        ("classic, RANCE", ["--rules=classic", "--opener=rance"], [GUESSES_FILE, "first=rance"]),
        ("golf, all openers", [], [ANSWERS_FILE]),
    ):
        our_run, their_run = solve(*ours), run(lex, ANSWERS_FILE, *map(str, theirs))
        result = json.loads(our_run.output)
        found = f"{result['opener']} {format_histogram(result['histogram'])}"
        if found not in their_run.output or f"openers: {result['opener']}" not in their_run.output:
            raise SystemExit(f"{name}: we found {found}, and lex says:\n{their_run.output}")
        report(f"{name}: {found}", [our_run], [their_run])


def race_selby(selby: Path) -> None:
    ours, theirs = [], []
    for opener in MEAN_OPENERS:
        our_runs, their_runs = [], []
        for _ in range(MEAN_ROUNDS):
            our_runs.append(solve("--rules=classic", "--objective=mean", f"--opener={opener}"))
            their_runs.append(run(selby, "-a", GUESSES_FILE, "-h", ANSWERS_FILE, "-w", opener))
        total = json.loads(our_runs[0].output)["total"]
        if f"Best first guess score = {total}" not in their_runs[0].output:
            raise SystemExit(f"{opener}: we found {total}, and Selby's:\n{their_runs[0].output}")
        ours.append(middle(our_runs))
        theirs.append(middle(their_runs))
        report(f"mean, {opener}: {total}", ours[-1:], theirs[-1:])
    report("mean, all four", ours, theirs)


def middle(runs: list[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def report(name: str, ours: list[Run], theirs: list[Run]) -> None:
    our_seconds, their_seconds = (sum(run.seconds for run in side) for side in (ours, theirs))
    print(
        f"{name}\n  ours {our_seconds:.1f} s ({sum(run.cpu_seconds for run in ours):.1f} s of CPU, "
        f"{max(run.megabytes for run in ours):.0f} MB), theirs {their_seconds:.1f} s, "
        f"ratio {our_seconds / their_seconds:.2f}",
        flush=True,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--lex", type=Path, help="a built copy of the histogram baseline")
    parser.add_argument("--selby", type=Path, help="a built copy of alex1770/wordle")
    options = parser.parse_args()
    if not (options.lex or options.selby):
        parser.error("name --lex, --selby or both")
    solve("--opener=slate")  # Fills the cache of compiled code.
    if options.selby:
        race_selby(options.selby.resolve())
    if options.lex:
        race_lex(options.lex.resolve())


if __name__ == "__main__":
    main()
