"""Finds the best tree and proves it, without a database. docs/solver.md gives the method."""

import json
import os
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from arena.judge import verify_tree
from sitekit.interrupts import INTERRUPTED_STATUS, interruptible
from solver.exact.checkpoints import Checkpoint, DamagedCheckpoint
from solver.exact.problems import BadProblem, IllegalOpener, Objective, Problem, Progress
from solver.histograms import Histogram, format_histogram, mean_guesses, total_guesses
from solver.rules import Rules
from solver.wordlist import WordList
from solver.words import Rulebook
from wordlists.options import add_rules_options, rules_from

_BAR = "{percentage:3.0f}%|{bar}| {n:.0f}/{total} openers [{elapsed}{postfix}]"


class Command(BaseCommand):
    help = "Search for the best strategy, and prove that none is better."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_options(parser)
        add = parser.add_argument
        add(
            "--objective",
            type=str.lower,
            choices=[objective.value for objective in Objective],
            default=Objective.HISTOGRAM,
            help="the arena's ranking (histogram, the default), or the fewest guesses (mean)",
        )
        add("--opener", metavar="WORD", help="search only the trees that start with this word")
        add("--out", metavar="FILE", type=Path, help="write the tree, one game a line")
        add("--threads", metavar="N", type=int, default=_cores(), help="default: one a core")
        add("--restart", action="store_true", help="ignore an interrupted run's checkpoint")
        add("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, out: Path | None, threads: int, **options: Any) -> None:
        if threads < 1:
            raise CommandError("--threads must be 1 or more.")
        if out and not _can_write(out):
            raise CommandError(f"Cannot write {out}: name a file in a folder that you can write.")
        if options["guesses"]:  # A file of guesses takes the place of the rulebook.
            options["rules"] = Rulebook.CLASSIC
        rules = rules_from(options, self._note)
        problem = _problem(rules, Objective(options["objective"]), options["opener"])
        checkpoint = Checkpoint(settings.DATA_DIR / "checkpoints", problem)
        progress = Progress() if options["restart"] else self._resume(checkpoint)
        try:
            with interruptible():
                _search(problem, progress, checkpoint, threads, rules.words)
        except KeyboardInterrupt:
            self.stderr.write("Interrupted. Run the same command to go on from here.")
        tree = progress.best
        histogram = verify_tree(tree, problem.answers, problem.guesses) if tree else None
        if tree and out and progress.proven:
            out.write_text(tree.to_text(), encoding="utf-8")
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(problem, progress, histogram)))
        elif histogram:
            self.stdout.write(_report(problem, progress, histogram, rules.words))
        if not progress.proven:
            sys.exit(INTERRUPTED_STATUS)
        checkpoint.discard()

    def _resume(self, checkpoint: Checkpoint) -> Progress:
        try:
            progress = checkpoint.load()
        except DamagedCheckpoint:
            raise CommandError(f"{checkpoint.path} is damaged. Add --restart.") from None
        if progress.settled:
            self._note(f"Going on from a checkpoint. Openers settled: {len(progress.settled)}.")
        return progress

    def _note(self, text: str) -> None:
        self.stderr.write(text, self.style.NOTICE)


def _problem(rules: Rules, objective: Objective, typed_opener: str | None) -> Problem:
    words = rules.words
    opener = None if typed_opener is None else words.spell(typed_opener)
    try:
        return Problem.under(rules, objective, opener)
    except IllegalOpener as fault:
        shown = words.capitals(fault.opener)
        advice = "--rules classic allows it." if words.allows(fault.opener) else fault
        raise CommandError(f"The opener {shown!r} is not among the guesses. {advice}") from None
    except BadProblem as fault:
        raise CommandError(str(fault)) from None


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _can_write(path: Path) -> bool:
    if path.exists():
        return not path.is_dir() and os.access(path, os.W_OK)
    return path.parent.is_dir() and os.access(path.parent, os.W_OK)


def _search(
    problem: Problem, progress: Progress, checkpoint: Checkpoint, threads: int, words: WordList
) -> None:
    # Imported here, so that a refusal or `--help` does not wait for numba.
    from solver.exact.proof import solve

    # The bar goes to standard error, and only if that is a terminal.
    with tqdm(total=1, bar_format=_BAR, leave=False, disable=None, miniters=0) as bar:

        def on_progress(settled: float, openers: int) -> None:
            bar.total = openers
            if progress.best:
                bar.set_postfix_str(f"best {words.capitals(progress.best.opener)}", refresh=False)
            bar.update(settled - bar.n)
            checkpoint.save_if_due(progress)

        try:
            solve(problem, progress, threads, on_progress)
        finally:
            checkpoint.save(progress)


def _as_json(problem: Problem, progress: Progress, histogram: Histogram | None) -> dict[str, Any]:
    return {
        "opener": progress.best and progress.best.opener,
        "histogram": histogram,
        "total": histogram and total_guesses(histogram),
        "mean": histogram and mean_guesses(histogram),
        "proven": progress.proven,
        "objective": problem.objective,
        "scope": "opener" if problem.opener else "all openers",
    }


def _report(problem: Problem, progress: Progress, histogram: Histogram, words: WordList) -> str:
    assert progress.best
    opener = words.capitals(progress.best.opener)
    if not progress.proven:
        claim = "Not proven: this is the best tree so far."
    elif problem.opener:
        claim = f"Proven best among the trees that start with {opener}."
    else:
        claim = f"Proven best among the trees of all {len(problem.guesses)} openers."
    return (
        f"Opener     {opener}\n"
        f"Histogram  {format_histogram(histogram)}\n"
        f"Total      {total_guesses(histogram)} guesses, {mean_guesses(histogram):.4f} a game\n"
        f"{claim}"
    )
