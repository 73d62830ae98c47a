"""`solve` against two C++ searches, whole process against whole process.

python -m benchmarks.exact [--selby PATH/TO/wordle] [--long-list ANSWERS GUESSES] [--only RACE]
"""

import json
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from shutil import which
from tempfile import TemporaryDirectory

from benchmarks.exact_runs import MEAN_OPENERS, PROJECT, in_turn, report, run, solve
from solver.histograms import format_histogram

ANSWERS_FILE = PROJECT / "solver" / "data" / "answers.txt"
GUESSES_FILE = PROJECT / "solver" / "data" / "guesses.txt"
LEX_SOURCE = PROJECT / "benchmarks" / "baselines" / "lex.cpp"
HARD_OPENERS = ("salet", "least", "reast", "crate")
MEAN_ROUNDS = 3
RACES = {
    "mean": "--selby",
    "hard": "--selby",
    "long-list": "--selby and --long-list",
    "histogram": "g++ or --lex",
}


def race_lex(lex: Path | None) -> None:
    with TemporaryDirectory() as folder:
        if lex is None:
            lex = Path(folder, "lex")
            run("g++", "-O3", "-march=native", "-o", lex, LEX_SOURCE)
        rance = ["--rules=classic", "--opener=rance"]
        _race_histogram("classic, RANCE", rance, [lex, ANSWERS_FILE, GUESSES_FILE, "first=rance"])
        _race_histogram("golf, all openers", [], [lex, ANSWERS_FILE, ANSWERS_FILE])


def _race_histogram(name: str, ours: Sequence[str], theirs: Sequence[str | Path]) -> None:
    our_run, their_run = solve(*ours), run(*theirs)
    result = json.loads(our_run.output)
    found = f"{result['opener']} {format_histogram(result['histogram'])}"
    if found not in their_run.output or f"openers: {result['opener']}" not in their_run.output:
        raise SystemExit(f"{name}: we found {found}, and lex says:\n{their_run.output}")
    report(f"{name}: {found}", [our_run], [their_run])


def race_selby(
    selby: Path,
    openers: Sequence[str] = MEAN_OPENERS,
    *,
    hard_mode: bool = False,
    lists: tuple[Path, Path] | None = None,
    rounds: int = MEAN_ROUNDS,
) -> None:
    answers, guesses = lists or (ANSWERS_FILE, GUESSES_FILE)
    our_options = ["--objective=mean", "--rules=hard" if hard_mode else "--rules=classic"]
    if lists:
        our_options += [f"--answers={answers}", f"--guesses={guesses}"]
    their_options = ["-a", str(guesses), "-h", str(answers), *(["-H"] if hard_mode else [])]
    name = "mean in hard mode" if hard_mode else "mean"
    ours, theirs = [], []
    for opener in openers:
        our_run, their_run = in_turn(
            rounds,
            partial(solve, *our_options, f"--opener={opener}"),
            partial(run, selby, *their_options, "-w", opener),
        )
        total = json.loads(our_run.output)["total"]
        if f"Best first guess score = {total}" not in their_run.output:
            raise SystemExit(f"{opener}: we found {total}, and Selby's:\n{their_run.output}")
        ours.append(our_run)
        theirs.append(their_run)
        report(f"{name}, {opener}: {total}", [our_run], [their_run])
    if len(openers) > 1:
        report(f"{name}, all {len(openers)}", ours, theirs)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--lex", type=_file, help="a built histogram baseline; by default g++ builds ours")
    add("--selby", type=_file, help="a built copy of alex1770/wordle")
    add("--long-list", type=_file, nargs=2, metavar=("ANSWERS", "GUESSES"), help="for TARSE")
    add("--only", action="append", choices=list(RACES), help="default: all that can be run")
    add("--rounds", type=int, choices=range(1, 10), default=MEAN_ROUNDS, help="for mean and hard")
    options = parser.parse_args()
    races: dict[str, Callable[[], None]] = {}
    if options.selby:
        against_selby = partial(race_selby, options.selby, rounds=options.rounds)
        races["mean"] = against_selby
        races["hard"] = partial(against_selby, HARD_OPENERS, hard_mode=True)
        if lists := options.long_list:
            races["long-list"] = partial(against_selby, ["tarse"], lists=tuple(lists), rounds=1)
    if options.lex or which("g++"):
        races["histogram"] = partial(race_lex, options.lex)
    chosen = options.only or list(races) or ["histogram"]
    for name in chosen:
        if name not in races:
            parser.error(f"the {name} race needs {RACES[name]}")
    solve("--opener=slate")  # Fills the cache of compiled code.
    for name in chosen:
        races[name]()


def _file(text: str) -> Path:
    if not Path(text).is_file():
        raise SystemExit(f"{text} is not a file.")
    return Path(text).resolve()


if __name__ == "__main__":
    main()
