"""Gives a file the verdict that the arena would give it, without a database."""

import json
import shlex
import sys
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from arena.coach.terminal import coach_here, lessons_as_text
from arena.coach.wording import summary_of
from arena.judge import Limits, Ruling, Verdict, judge, self_test
from arena.judge.local_commands import judge_command
from arena.judge.printing import as_json, chart, usage
from arena.queue.jobs.child import ChildFailed
from arena.queue.limits import limits_for
from sitekit.interrupts import INTERRUPTED_STATUS, interruptible
from sitekit.output_files import check_writable
from solver.coaching.lessons import Lessons
from solver.feedback import GREEN, GREY, YELLOW, History
from solver.rules import Rules
from solver.trees import Tree
from wordlists.options import add_rules_options, rules_from

_TILE_STYLES = {GREEN: "30;42", YELLOW: "30;43", GREY: "97;100"}


class Command(BaseCommand):
    help = "Judge a program or a tree over all answers, as the arena would."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a Python program, a WASI module, or a tree"
        )
        parser.add_argument(
            "--command",
            metavar='"PROGRAM ARGS"',
            help="in place of a file: run this, unconfined, over the line protocol",
        )
        parser.add_argument("--out", metavar="FILE", type=Path, help="write the tree, to upload")
        add_rules_options(parser)
        parser.add_argument("--answer", metavar="WORD", help="also replay this answer's game")
        parser.add_argument("--coach", action="store_true", help="also list the worst mistakes")
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, file: Path | None, answer: str | None, **options: Any) -> None:
        command = _command_in(options["command"], file)
        _check_out(out := options["out"], file)
        rules = rules_from(options, lambda note: self.stderr.write(note, self.style.NOTICE))
        words = rules.words
        answer = answer and words.spell(answer)
        if answer is not None and not words.is_answer(answer):
            count, example = len(words.answers), words.answers[0]
            raise CommandError(f"--answer must be one of the {count} answers, like {example}.")
        if command:
            self.stderr.write(
                "The command runs unconfined, with all your rights.", self.style.NOTICE
            )
        ruling = _judge(file or command, rules)
        if ruling.tree and out:
            Path(out).write_text(ruling.tree.to_text(), encoding="utf-8")
        replay = ruling.tree.replay(answer) if ruling.tree and answer else None
        to_coach = ruling.tree if options["coach"] else None
        if options["json"]:
            coaching = summary_of(self._coach(to_coach, rules)) if to_coach else {"mistakes": None}
            extra = coaching if options["coach"] else {}
            self.stdout.write(json.dumps(as_json(ruling, replay) | extra))
        else:
            self._show(
                ruling, [(words.capitals(guess), colours) for guess, colours in replay or ()]
            )
            if to_coach:
                self.stdout.write(f"\n{lessons_as_text(self._coach(to_coach, rules), words)}")
        if ruling.verdict is Verdict.JUDGE_ERROR and settings.ARENA_SANDBOX and self_test():
            self.stderr.write("To run a program that you trust unconfined, set ARENA_SANDBOX=off.")
        if ruling.verdict is not Verdict.ACCEPTED:
            sys.exit(1)

    def _coach(self, tree: Tree, rules: Rules) -> Lessons:
        if self.stderr.isatty():
            notice = f"Coaching, for at most {settings.ARENA_COACH_CPU_SECONDS} s of CPU time…"
            self.stderr.write(notice, self.style.NOTICE)
        try:
            with interruptible():
                return coach_here(tree, rules)
        except KeyboardInterrupt:
            raise CommandError("Interrupted.", returncode=INTERRUPTED_STATUS) from None
        except ChildFailed as failure:
            raise CommandError(f"The coach failed. {failure}") from None

    def _show(self, ruling: Ruling, replay: History) -> None:
        style = self.style.SUCCESS if ruling.tree else self.style.ERROR
        sections = [
            ruling.log and f"The program printed:\n{ruling.log.rstrip()}",
            "\n".join(ruling.notes),
            f"{style(ruling.verdict)}: {ruling.message}",
            chart(ruling.tree.histogram) if ruling.tree else "",
            usage(ruling),
            "\n".join(self._row(*turn) for turn in replay),
        ]
        self.stdout.write("\n\n".join(filter(None, sections)))

    def _row(self, guess: str, colours: str) -> str:
        # Django's styles add nothing where colour is unwanted or cannot be shown.
        if not self.style.SUCCESS(""):
            return f"{guess}  {colours}"
        tiles = (
            f"\x1b[{_TILE_STYLES[colour]}m {letter} \x1b[0m"
            for letter, colour in zip(guess, colours, strict=True)
        )
        return f"{''.join(tiles)}  {colours}"


def _command_in(text: str | None, file: Path | None) -> list[str]:
    try:
        command = shlex.split(text or "")
    except ValueError as error:
        raise CommandError(f"--command cannot be read: {error}.") from None
    if bool(command) == bool(file):
        raise CommandError('Give either a file, or --command "PROGRAM ARGS".')
    return command


def _check_out(out: Path | None, file: Path | None) -> None:
    if out and file and Path(out).resolve() == Path(file).resolve():
        raise CommandError("--out would write over the file that is judged.")
    if out:
        check_writable(Path(out))


def _judge(entry: Path | list[str], rules: Rules) -> Ruling:
    limits = limits_for(rules.words)
    # The bar goes to standard error, and only if that is a terminal.
    bar = tqdm(total=len(rules.answers), unit="answer", leave=False, disable=None, miniters=0)

    def on_progress(done: int) -> None:
        bar.update(done - bar.n)

    try:
        with bar, interruptible():
            if isinstance(entry, list):
                return judge_command(entry, rules, limits, on_progress)
            return judge(
                _read(entry, limits),
                rules.rulebook,
                words=rules.words,
                hard_mode=rules.hard_mode,
                limits=limits,
                confined=settings.ARENA_SANDBOX,
                on_progress=on_progress,
            )
    except KeyboardInterrupt:
        raise CommandError("Interrupted.", returncode=INTERRUPTED_STATUS) from None


def _read(path: Path, limits: Limits) -> bytes:
    """At most one byte past the limit, which is enough for the judge to refuse the file."""
    try:
        with path.open("rb") as file:
            return file.read(limits.max_file_bytes + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from error
