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
from arena.word_files import BadWordFile, read_word_file
from sitekit.interrupts import INTERRUPTED_STATUS, interruptible
from solver.exact.checkpoints import Checkpoint, DamagedCheckpoint
from solver.exact.problems import Objective, Problem, Progress
from solver.histograms import Histogram, format_histogram, mean_guesses, total_guesses
from solver.words import ANSWERS, GUESSES, Rulebook

_BAR = "{percentage:3.0f}%|{bar}| {n:.0f}/{total} openers [{elapsed}{postfix}]"


class Command(BaseCommand):
    help = "Search for the best strategy, and prove that none is better."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add(
            "--rules",
            type=str.lower,
            choices=[rulebook.value for rulebook in Rulebook],
            default=Rulebook.GOLF,
            help="guess answers only (golf, the default), or any allowed word (classic)",
        )
        add(
            "--objective",
            type=str.lower,
            choices=[objective.value for objective in Objective],
            default=Objective.HISTOGRAM,
            help="the arena's ranking (histogram, the default), or the fewest guesses (mean)",
        )
        add("--opener", metavar="WORD", help="search only the trees that start with this word")
        add("--answers", metavar="FILE", type=Path, help="another list of answers")
        add("--guesses", metavar="FILE", type=Path, help="what may be guessed besides the answers")
        add("--out", metavar="FILE", type=Path, help="write the tree, one game a line")
        add("--threads", metavar="N", type=int, default=_cores(), help="default: one a core")
        add("--restart", action="store_true", help="ignore an interrupted run's checkpoint")
        add("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, out: Path | None, threads: int, **options: Any) -> None:
        if threads < 1:
            raise CommandError("--threads must be 1 or more.")
        if out and not _can_write(out):
            raise CommandError(f"Cannot write {out}: name a file in a folder that you can write.")
        problem = self._problem(options)
        checkpoint = Checkpoint(settings.DATA_DIR / "checkpoints", problem)
        progress = Progress() if options["restart"] else self._resume(checkpoint)
        try:
            with interruptible():
                _search(problem, progress, checkpoint, threads)
        except KeyboardInterrupt:
            self.stderr.write("Interrupted. Run the same command to go on from here.")
        tree = progress.best
        histogram = verify_tree(tree, problem.answers, problem.guesses) if tree else None
        if tree and out and progress.proven:
            out.write_text(tree.to_text(), encoding="utf-8")
        if options["json"]:
            self.stdout.write(json.dumps(_as_json(problem, progress, histogram)))
        elif histogram:
            self.stdout.write(_report(problem, progress, histogram))
        if not progress.proven:
            sys.exit(INTERRUPTED_STATUS)
        checkpoint.discard()

    def _problem(self, options: dict[str, Any]) -> Problem:
        answers = self._words(options["answers"]) or ANSWERS
        by_rulebook = GUESSES if options["rules"] == Rulebook.CLASSIC else answers
        guesses = self._words(options["guesses"]) or by_rulebook
        opener = None if options["opener"] is None else options["opener"].strip().lower()
        problem = Problem(answers, guesses, Objective(options["objective"]), opener)
        if opener is not None and opener not in problem.guesses:
            allowed = opener in GUESSES and not options["guesses"]
            hint = " --rules classic allows it." if allowed else ""
            raise CommandError(f"The opener {opener.upper()!r} is not among the guesses.{hint}")
        return problem

    def _words(self, path: Path | None) -> tuple[str, ...]:
        if path is None:
            return ()
        try:
            words, skipped_lines = read_word_file(path)
        except BadWordFile as fault:
            raise CommandError(str(fault)) from None
        if skipped_lines:
            numbers = ", ".join(map(str, skipped_lines))
            self._note(f"{path}: read {len(words)} words, and skipped as notes: line {numbers}.")
        return words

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


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _can_write(path: Path) -> bool:
    if path.exists():
        return not path.is_dir() and os.access(path, os.W_OK)
    return path.parent.is_dir() and os.access(path.parent, os.W_OK)


def _search(problem: Problem, progress: Progress, checkpoint: Checkpoint, threads: int) -> None:
    # Imported here, so that a refusal or `--help` does not wait for numba.
    from solver.exact.proof import solve

    # The bar goes to standard error, and only if that is a terminal.
    with tqdm(total=1, bar_format=_BAR, leave=False, disable=None, miniters=0) as bar:

        def on_progress(settled: float, openers: int) -> None:
            bar.total = openers
            if progress.best:
                bar.set_postfix_str(f"best {progress.best.opener.upper()}", refresh=False)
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


def _report(problem: Problem, progress: Progress, histogram: Histogram) -> str:
    assert progress.best
    opener = progress.best.opener.upper()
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
