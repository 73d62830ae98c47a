"""The plain numpy entropy script, loaded into this process so that it is timed warm."""

import io
import runpy
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from timeit import timeit
from unittest.mock import patch

from solver.histograms import Histogram, histogram_of
from solver.words import ANSWERS

ROUNDS = 5
SCRIPT = Path(__file__).resolve().parent / "baselines" / "entropy.py"


class Baseline:
    """The script takes two word lists, and leaves its table and functions as globals."""

    def __init__(self, path: Path, guesses: Sequence[str]) -> None:
        with TemporaryDirectory() as folder:
            lists = {Path(folder, "answers"): ANSWERS, Path(folder, "guesses"): guesses}
            for file, words in lists.items():
                file.write_text("\n".join(words))
            arguments = [str(argument) for argument in (path, *lists)]
            with patch.object(sys, "argv", arguments), redirect_stdout(io.StringIO()):
                self.script = runpy.run_path(str(path), run_name="__main__")
        self.guesses = guesses
        self.start = [self.script[name] for name in ("table", "rows", "everything")]

    def first_move(self) -> str:
        return self.guesses[int(self.script["best_guess"](*self.start))]

    def all_games(self) -> Histogram:
        return histogram_of(self.script["lengths"](*self.start))


def baseline_path(description: str | None) -> Path:
    parser = ArgumentParser(description=description)
    parser.add_argument(
        "baseline", type=Path, nargs="?", default=SCRIPT, help="another such script"
    )
    return Path(parser.parse_args().baseline)


def side_by_side(*tasks: Callable[[], object]) -> list[float]:
    """Each task's median milliseconds. They take turns, so a busy spell slows them all."""
    rounds = [[timeit(task, number=1) * 1000 for task in tasks] for _ in range(ROUNDS)]
    return [median(times) for times in zip(*rounds, strict=True)]
