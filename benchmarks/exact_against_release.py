"""`solve` beside a release's, whole process against whole process.

python -m benchmarks.exact_against_release PATH/TO/CHECKOUT [CASE ...]
"""

import json
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.exact_runs import MEAN_OPENERS, PROJECT, in_turn, report, solve
from solver.words import ANSWERS, GUESSES

DRAWN_LIST_SEED = 0
NO_SLOWER, HALF = 1.1, 0.5
# Two trees may tie, and for the mean they may then differ in their histograms.
COMPARED = {"histogram": ("opener", "histogram"), "mean": ("opener", "total")}


class Case(NamedTuple):
    options: str  # {drawn} stands for the file of drawn answers
    target: float = NO_SLOWER
    rounds: int = 1


CASES = {
    **{
        opener: Case(f"--rules=classic --objective=mean --opener={opener}", rounds=5)
        for opener in MEAN_OPENERS
    },
    "rance": Case("--rules=classic --opener=rance", rounds=5),
    "golf": Case("--rules=golf"),
    "classic": Case("--rules=classic"),
    "drawn": Case("--rules=golf --answers={drawn}", HALF),
    "mean": Case("--rules=classic --objective=mean", HALF),
}


def drawn_answers() -> list[str]:
    """As many as the original's, but with the plurals that it leaves out."""
    return sorted(Random(DRAWN_LIST_SEED).sample(GUESSES, len(ANSWERS)))


def race(release: Path, names: list[str], threads: int | None, folder: Path) -> None:
    drawn = folder / "drawn.txt"
    drawn.write_text("\n".join(drawn_answers()), encoding="utf-8")
    sides = [
        partial(solve, checkout=PROJECT, data_dir=folder / "ours"),
        partial(solve, checkout=release, data_dir=folder / "theirs"),
    ]
    for side in sides:
        side("--opener=slate")  # Fills the cache of compiled code.
    for name in names:
        case = CASES[name]
        options = [option.format(drawn=drawn) for option in case.options.split()]
        if threads:
            options.append(f"--threads={threads}")
        ours, theirs = in_turn(case.rounds, *(partial(side, *options) for side in sides))
        if _result(ours.output) != _result(theirs.output):
            raise SystemExit(f"The results of {name} differ:\n{ours.output}{theirs.output}")
        report(f"{name} (target {case.target}): {_result(ours.output)}", [ours], [theirs])


def _result(output: str) -> str:
    result = json.loads(output)
    return " ".join(str(result[field]) for field in COMPARED[result["objective"]])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("cases", nargs="*", help=f"default: all of {', '.join(CASES)}")
    parser.add_argument("--threads", type=int, help="for both sides; default: one a core")
    options = parser.parse_intermixed_args()
    if not (options.checkout / "manage.py").exists():
        parser.error(f"{options.checkout} is not a checkout of this project.")
    if unknown := [name for name in options.cases if name not in CASES]:
        parser.error(f"no case is named {unknown[0]}; choose from {', '.join(CASES)}")
    with TemporaryDirectory() as folder:
        names = options.cases or list(CASES)
        race(options.checkout.resolve(), names, options.threads, Path(folder))


if __name__ == "__main__":
    main()
