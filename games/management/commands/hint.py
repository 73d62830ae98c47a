import json
from collections.abc import Iterator, Sequence
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.review.sentences import counted, explanation, turn_note
from games.review.serializers import ExplorationSerializer
from solver.advice import Split
from solver.explorer import (
    Exploration,
    ExplorerFault,
    OnlyRareWordsFit,
    explore,
    read_word,
)
from solver.typed_positions import read_given_rows
from wordlists.options import add_rules_options, rules_from

MAX_LISTED_WORDS = 9
MAX_LISTED_GROUPS = 15


class Command(BaseCommand):
    help = "Show the words left after some guesses, and the best next guesses with their groups."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "rows",
            nargs="*",
            metavar="WORD=FEEDBACK",
            help="a guess and its colours (G green, Y yellow, B grey), such as crane=BYBBG; "
            "or a pasted game with its words",
        )
        add_rules_options(parser)
        parser.add_argument(
            "--try",
            dest="tried",
            action="append",
            metavar="WORD",
            help="report on this word in place of the bot's; repeat it to compare several",
        )
        parser.add_argument("--json", action="store_true", help="print one JSON object")

    def handle(self, *args: Any, **options: Any) -> None:
        # `call_command(tried=...)` passes one word as it is, not in a list.
        tried = [options["tried"]] if isinstance(options["tried"], str) else options["tried"] or []
        rules = rules_from(options, lambda note: self.stderr.write(note, self.style.NOTICE))
        try:
            exploration = explore(
                read_given_rows(options["rows"], words=rules.words),
                rules.rulebook,
                hard_mode=rules.hard_mode,
                tried=[read_word(text, words=rules.words) for text in tried],
                words=rules.words,
            )
        except ExplorerFault as fault:
            if options["json"]:
                refusal: dict[str, object] = {
                    "code": fault.code,
                    "message": fault.message,
                    "row": fault.row,
                }
                if isinstance(fault, OnlyRareWordsFit):
                    refusal["allowed_words"] = fault.allowed_words
                self.stdout.write(json.dumps(refusal))
            raise CommandError(fault.message) from None
        if options["json"]:
            self.stdout.write(json.dumps(ExplorationSerializer(exploration).data))
        else:
            self.stdout.write("\n".join(_report(exploration)))


def _report(exploration: Exploration) -> Iterator[str]:
    yield f"{counted(len(exploration.candidates), 'word')} left: {_listed(exploration.candidates)}"
    if note := turn_note(exploration):
        yield note
    if exploration.is_solved and not exploration.trials:
        return
    yield "\nBest next guesses:"
    yield from (f"  {_headline(split)}" for split in exploration.suggestions)
    if exploration.trials:
        yield "\nYour words:" if len(exploration.trials) > 1 else "\nYour word:"
    for trial in exploration.trials:
        yield f"  {_headline(trial.played)}"
        yield f"  {explanation(trial, played=False)}"
    groups = list(exploration.reported.groups.items())
    yield f"\nGroups of {exploration.reported.in_capitals}:"
    for colours, words in groups[:MAX_LISTED_GROUPS]:
        yield f"  {colours} {len(words):4}  {_listed(words)}"
    if rest := groups[MAX_LISTED_GROUPS:]:
        yield f"  and {len(rest)} more; --json lists them all"


def _headline(split: Split) -> str:
    groups = f"{counted(len(split.groups), 'group')}, largest {split.largest}"
    headline = f"{split.in_capitals}  {split.bits:.2f} bits  {groups}"
    return f"{headline}, can win" if split.can_win else headline


def _listed(words: Sequence[str]) -> str:
    return " ".join(words[:MAX_LISTED_WORDS]) + (" ..." if len(words) > MAX_LISTED_WORDS else "")
