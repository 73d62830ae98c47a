"""Finds the best tree and proves it, without a database. docs/solver.md gives the method."""

import json
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from arena.judge.rulings import Rejection
from arena.management.solving.findings import Finding
from arena.management.solving.questions import Question
from sitekit.interrupts import INTERRUPTED_STATUS, interruptible
from sitekit.output_files import check_writable
from solver.exact.checkpoints import Checkpoint, DamagedCheckpoint
from solver.exact.problems import BadProblem, Objective, Progress
from solver.words import Rulebook
from wordlists.options import add_rules_options, rules_from

_COMPILING = "Compiling the search. That takes about 15 seconds, and is kept for later runs."
_INTERRUPTED = "Interrupted. Run the same command to go on from here."
_BAR = "{percentage:3.0f}%|{bar}| {n:.0f}/{total} openers [{elapsed}{postfix}]"


class Command(BaseCommand):
    help = "Search for the best strategy, and prove that none is better."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add_rules_options(parser)
        add = parser.add_argument
        add(
            "rows",
            nargs="*",
            metavar="WORD=FEEDBACK",
            help="start after these guesses (G green, Y yellow, B grey), such as crane=BYBBG",
        )
        add(
            "--objective",
            type=str.lower,
            choices=[objective.value for objective in Objective],
            default=Objective.HISTOGRAM,
            help="the arena's ranking (histogram, the default), or the fewest guesses (mean)",
        )
        add("--opener", metavar="WORD", help="search only the trees that play this word next")
        add("--out", metavar="FILE", type=Path, help="write the tree, one game a line")
        add("--threads", metavar="N", type=int, default=_cores(), help="default: one a core")
        add("--restart", action="store_true", help="ignore an interrupted run's checkpoint")
        add("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, out: Path | None, threads: int, **options: Any) -> None:
        if threads < 1:
            raise CommandError("--threads must be 1 or more.")
        if out:
            check_writable(out)
        question = self._question(options)
        checkpoint = Checkpoint(settings.DATA_DIR / "checkpoints", question.problem)
        progress = Progress() if options["restart"] else self._resume(checkpoint)

        def report() -> None:
            if not progress.proven:
                self.stderr.write(_INTERRUPTED)
            self._report(question, progress, out, as_json=options["json"])

        with suppress(KeyboardInterrupt), interruptible():
            self._search(question, progress, checkpoint, threads, report)
        report()
        if not progress.proven:
            sys.exit(INTERRUPTED_STATUS)
        checkpoint.discard()

    def _question(self, options: dict[str, Any]) -> Question:
        rules = rules_from(options, self._note)
        if options["guesses"]:  # A file of guesses takes the place of the rulebook.
            rules = replace(rules, rulebook=Rulebook.CLASSIC)
        objective = Objective(options["objective"])
        try:
            return Question.read(rules, objective, options["rows"], options["opener"])
        except BadProblem as fault:
            raise CommandError(str(fault)) from None

    def _search(
        self,
        question: Question,
        progress: Progress,
        checkpoint: Checkpoint,
        threads: int,
        report: Callable[[], None],
    ) -> None:
        # Imported here, so that a refusal or `--help` does not wait for numba.
        from arena.management.solving.compiling import watched_compiler
        from solver.exact.proof import solve

        # The bar goes to standard error, and only if that is a terminal.
        bar = tqdm(total=1, bar_format=_BAR, leave=False, disable=None, miniters=0)

        @cache
        def announce_compiling() -> None:
            bar.clear()
            self._note(_COMPILING)

        def on_compiling(functions: int) -> None:
            announce_compiling()
            bar.set_postfix_str(f"compiling: {functions} done")

        def on_progress(settled: float, openers: int) -> None:
            bar.total = openers
            best = progress.best and f"best {question.words.capitals(progress.best.opener)}"
            bar.set_postfix_str(best or "", refresh=False)
            bar.update(settled - bar.n)
            checkpoint.save_if_due(progress)

        def last_words() -> None:
            bar.close()
            report()

        with bar, watched_compiler(on_compiling, last_words):
            try:
                solve(question.problem, progress, threads, on_progress)
            finally:
                checkpoint.save(progress)

    def _report(
        self, question: Question, progress: Progress, out: Path | None, *, as_json: bool
    ) -> None:
        try:
            finding = Finding(question, progress)
        except Rejection as fault:
            raise CommandError(f"The judge refuses the tree that was found. {fault}") from None
        if finding.games and out and progress.proven:
            out.write_text(finding.games.to_text(), encoding="utf-8")
        for line in [json.dumps(finding.as_json())] if as_json else finding.lines():
            self.stdout.write(line)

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
