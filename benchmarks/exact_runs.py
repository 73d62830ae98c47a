"""Whole processes, timed in turn and compared."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent
MEAN_OPENERS = ("salet", "reast", "crate", "raise")


class Run(NamedTuple):
    output: str
    seconds: float
    cpu_seconds: float
    megabytes: float


def run(*command: str | Path, environment: Mapping[str, str] | None = None) -> Run:
    started = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as process:
        assert process.stdout
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SystemExit(f"{command[0]} failed:\n{output}")
    seconds = time.perf_counter() - started
    return Run(output, seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def solve(*arguments: str, checkout: Path = PROJECT, data_dir: Path | None = None) -> Run:
    environment = {**os.environ, "PYTHONPATH": str(checkout)}
    if data_dir:
        environment["DATA_DIR"] = str(data_dir)
    command = (sys.executable, str(checkout / "manage.py"), "solve", "--json", "--restart")
    return run(*command, *arguments, environment=environment)


def in_turn(rounds: int, *sides: Callable[[], Run]) -> list[Run]:
    """Each side's median run. They take turns, so a busy spell slows them all."""
    runs = [[side() for side in sides] for _ in range(rounds)]
    return [middle(each) for each in zip(*runs, strict=True)]


def middle(runs: Sequence[Run]) -> Run:
    return sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]


def report(name: str, ours: Sequence[Run], theirs: Sequence[Run]) -> None:
    wall = [sum(run.seconds for run in side) for side in (ours, theirs)]
    cpu = [sum(run.cpu_seconds for run in side) for side in (ours, theirs)]
    print(
        f"{name}\n  ours {wall[0]:.1f} s ({cpu[0]:.1f} s of CPU, "
        f"{max(run.megabytes for run in ours):.0f} MB), "
        f"theirs {wall[1]:.1f} s ({cpu[1]:.1f} s of CPU), "
        f"ratio {wall[0] / wall[1]:.2f} ({cpu[0] / cpu[1]:.2f} by CPU)",
        flush=True,
    )
