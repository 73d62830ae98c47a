"""Finds the best tree and proves it, without a database. docs/solver.md gives the method."""

import json
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser

from arena.judge.rulings import Rejection
from arena.management.solving.findings import Finding
from arena.management.solving.progress_line import ProgressLine
from arena.management.solving.questions import Question
from sitekit.interrupts import INTERRUPTED_STATUS, interruptible
from sitekit.output_files import check_writable
from solver.exact.checkpoints import Checkpoint, DamagedCheckpoint
from solver.exact.problems import BadProblem, Objective, Progress
from solver.library.arguments import count_of, seconds_of
from solver.library.running import cores, hold_a_tree, run_search
from solver.trees import FORMATS
from solver.words import Rulebook
from wordlists.options import add_rules_options, rules_from

_COMPILING = (
    "Compiling the search. That takes about 15 seconds, or 30 with a time limit or a long list, "
    "and is kept for later runs."
)
_INTERRUPTED = "Interrupted. Run the same command to go on from here."
_OUT_OF_TIME = "Time ran out. Run the same command to go on from here."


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
        add("--top", metavar="N", type=int, help="rank the N best openers")
        add(
            "--time-limit",
            metavar="SECONDS",
            type=float,
            help="end with the best so far after this long, counted after compiling",
        )
        add("--out", metavar="FILE", type=Path, help="write the best tree")
        add(
            "--format",
            type=str.lower,
            choices=list(FORMATS),
            help="of --out: one game a line (lines, the default), nested JSON, or Graphviz's dot",
        )
        add("--threads", metavar="N", type=int, default=cores(), help="default: one a core")
        add("--restart", action="store_true", help="ignore an interrupted run's checkpoint")
        add("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        _check(options)
        question = self._question(options)
        checkpoint = Checkpoint(settings.DATA_DIR / "checkpoints", question.problem)
        progress = Progress() if options["restart"] else self._resume(checkpoint)

        def report(*, interrupted: bool = True) -> None:
            if not progress.proven:
                self.stderr.write(_INTERRUPTED if interrupted else _OUT_OF_TIME)
            # Ctrl+C leaves the file alone: it may hold a better tree.
            out = options["out"] if progress.proven or not interrupted else None
            self._report(question, progress, out, options)

        try:
            with interruptible():
                self._search(question, progress, checkpoint, options, report)
        except KeyboardInterrupt:
            hold_a_tree(question.problem, progress)
            report()
            if not progress.proven:
                sys.exit(INTERRUPTED_STATUS)
        else:
            report(interrupted=False)
        if progress.proven:
            checkpoint.discard()

    def _question(self, options: dict[str, Any]) -> Question:
        rules = rules_from(options, self._note)
        if options["guesses"]:  # A file of guesses takes the place of the rulebook.
            rules = replace(rules, rulebook=Rulebook.CLASSIC)
        objective = Objective(options["objective"])
        try:
            return Question.read(
                rules, objective, options["rows"], options["opener"], options["top"] or 1
            )
        except BadProblem as fault:
            raise CommandError(str(fault)) from None

    def _search(
        self,
        question: Question,
        progress: Progress,
        checkpoint: Checkpoint,
        options: dict[str, Any],
        report: Callable[[], None],
    ) -> None:
        line, time_limit = ProgressLine(question, progress), options["time_limit"]

        @cache
        def announce_compiling() -> None:
            line.clear()
            self._note(_COMPILING)

        def on_compiling(functions: int) -> None:
            announce_compiling()
            line.show_compiling(functions)

        def on_progress(settled: float, openers: int) -> None:
            line.show_search(settled, openers)
            checkpoint.save_if_due(progress)

        def last_words() -> None:
            line.close()
            report()

        watcher: AbstractContextManager[None] = nullcontext()
        if time_limit != 0:
            # Imported here, so that a refusal, `--help` or a first tree does not wait for numba.
            from arena.management.solving.compiling import watched_compiler

            watcher = watched_compiler(on_compiling, last_words)
        with closing(line), watcher:
            try:
                run_search(question.problem, progress, options["threads"], time_limit, on_progress)
            finally:
                checkpoint.save(progress)

    def _report(
        self, question: Question, progress: Progress, out: Path | None, options: dict[str, Any]
    ) -> None:
        try:
            finding = Finding(question, progress, ranking=options["top"] is not None)
        except Rejection as fault:
            raise CommandError(f"The judge refuses the tree that was found. {fault}") from None
        if finding.games and out:
            out.write_text(FORMATS[options["format"] or "lines"](finding.games), encoding="utf-8")
        for line in [json.dumps(finding.as_json())] if options["json"] else finding.lines():
            self.stdout.write(line)

    def _resume(self, checkpoint: Checkpoint) -> Progress:
        try:
            progress = checkpoint.load()
        except DamagedCheckpoint:
            raise CommandError(f"{checkpoint.path} is damaged. Add --restart.") from None
        if progress.settled or progress.tried:
            self._note(f"Going on from a checkpoint. Openers settled: {len(progress.settled)}.")
        return progress

    def _note(self, text: str) -> None:
        self.stderr.write(text, self.style.NOTICE)


def _check(options: dict[str, Any]) -> None:
    try:
        count_of(options["threads"], "--threads")
        seconds_of(options["time_limit"], "--time-limit")
        if options["top"] is not None:
            count_of(options["top"], "--top")
    except ValueError as fault:
        raise CommandError(str(fault)) from None
    if options["opener"] is not None and (options["top"] or 1) > 1:
        raise CommandError("--opener leaves one opener, so --top has none to rank. Give only one.")
    if options["format"] and not options["out"]:
        raise CommandError("--format needs --out FILE.")
    if options["out"]:
        check_writable(options["out"])
