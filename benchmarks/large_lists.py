"""`solve --time-limit` on lists that nobody can prove, against other searches, in CPU seconds.

python -m benchmarks.large_lists [--selby PATH/TO/wordle] [--bot PATH/TO/bot.py]
"""

import json
import re
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from benchmarks.exact import GUESSES_FILE
from benchmarks.exact_runs import PROJECT, Run, in_turn, report, run, solve
from solver.histograms import format_histogram, total_guesses
from solver.words import GUESSES

DRAWN_ANSWERS = 4000
# Our time limit, as a share of the CPU seconds that the other side took.
SHARE_OF_THEIR_TIME = 1 / 8


def race_selby(selby: Path) -> None:
    theirs = partial(run, selby, "-a", GUESSES_FILE, "-h", GUESSES_FILE, "-w", "lants")
    ours = partial(solve, f"--answers={GUESSES_FILE}", "--threads=1")
    # No tree has so low a total, so his search ends as soon as it starts.
    first_tree, start_up = in_turn(3, partial(ours, "--time-limit=0"), partial(theirs, "-b", "1"))
    report(f"any tree, against his start-up: {_found(first_tree)}", [first_tree], [start_up])

    their_run = theirs("-n", "250")
    [their_total] = re.findall(r"Best first guess score = (\d+)", their_run.output)
    our_run = ours("--opener=lants", "--objective=mean", _time_limit_beside(their_run))
    report(f"from LANTS: {_found(our_run)}, against {their_total}", [our_run], [their_run])


def race_bot(bot: Path) -> None:
    with TemporaryDirectory() as folder:
        drawn = Path(folder, "drawn.txt")
        drawn.write_text("\n".join(Random(0).sample(GUESSES, DRAWN_ANSWERS)), encoding="utf-8")
        rules = f"--answers={drawn}", "--rules=golf"
        their_run = run(sys.executable, PROJECT / "manage.py", "judge", bot, "--json", *rules)
        our_run = solve(*rules, "--threads=1", _time_limit_beside(their_run))
    name = f"{DRAWN_ANSWERS} drawn answers: {_found(our_run)}, against {_found(their_run)}"
    report(name, [our_run], [their_run])


def _time_limit_beside(their_run: Run) -> str:
    return f"--time-limit={their_run.cpu_seconds * SHARE_OF_THEIR_TIME:.1f}"


def _found(finished: Run) -> str:
    histogram = json.loads(finished.output)["histogram"]
    return f"{format_histogram(histogram)}, total {total_guesses(histogram)}"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--selby", type=Path, help="a built copy of alex1770/wordle")
    parser.add_argument("--bot", type=Path, help="an arena program that searches")
    options = parser.parse_args()
    if not (options.selby or options.bot):
        parser.error("give --selby, --bot or both")
    solve("--opener=slate", "--time-limit=1")  # Fills the cache of compiled code.
    if options.bot:
        race_bot(options.bot)
    if options.selby:
        race_selby(options.selby.resolve())


if __name__ == "__main__":
    main()
