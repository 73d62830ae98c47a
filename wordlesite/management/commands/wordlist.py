"""Adds a word list, and chooses the daily one. docs/word-lists.md is the manual."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from games.daily.schedule import use_list
from sitekit.names import as_slug
from sitekit.refusals import Refusal
from wordlesite.serving.preparation import prepare
from wordlists.drafting import draft_list, sample_of
from wordlists.models import StoredList
from wordlists.options import add_length_option
from wordlists.storing import add_list

_Result = tuple[dict[str, object], list[str]]  # for programs, and for people


class Command(BaseCommand):
    help = "Add a word list, or make one the daily list."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        add = actions.add_parser("add", help="read files and store them as a list")
        use = actions.add_parser("use", help="from today if nobody has played, else from tomorrow")
        for action in (add, use):
            action.add_argument("name")
            action.add_argument("--json", action="store_true", help="print one JSON object")
        add.add_argument("--answers", metavar="FILE", type=Path, required=True)
        add.add_argument("--guesses", metavar="FILE", type=Path, help="besides the answers")
        add_length_option(add)
        add.add_argument(
            "--keyboard",
            metavar='"ROW ROW ROW"',
            default="",
            help="the keys; any other letter is then read as its base letter",
        )

    def handle(self, *args: Any, action: str, name: str, **options: Any) -> None:
        try:
            data, lines = _add(name, options) if action == "add" else _use(name)
        except Refusal as refusal:
            if options["json"]:
                self.stdout.write(json.dumps({"code": refusal.code, "message": refusal.message}))
            raise CommandError(refusal.message) from None
        self.stdout.write(json.dumps(data) if options["json"] else "\n".join(lines))


def _add(name: str, options: dict[str, Any]) -> _Result:
    words, notes = draft_list(
        options["answers"], options["guesses"], options["keyboard"], length=options["length"]
    )
    _prepare_a_new_site()
    stored, sample = add_list(name, words, notes), sample_of(words)
    data: dict[str, object] = {
        "name": stored.name,
        "answers": stored.answer_count,
        "guesses": stored.guess_count,
        "length": stored.length,
        "alphabet": stored.alphabet,
        "keyboard": words.key_rows,
        "sample": sample,
        "notes": notes,
    }
    return data, [
        f"Stored {stored}: {stored.answer_count:,} answers, {stored.guess_count:,} guesses.",
        f"Alphabet: {words.capitals(stored.alphabet)}",
        f"Sample: {words.capitals(' '.join(sample))}",
        *notes,
        f"To play it: wordlist use {stored}",
    ]


def _use(name: str) -> _Result:
    _prepare_a_new_site()
    stored = StoredList.objects.filter(name=as_slug(name)).first()
    if stored is None:
        names = ", ".join(StoredList.objects.values_list("name", flat=True))
        raise Refusal("no_such_list", f"No list is named {name!r}. The lists are: {names}.")
    first_day = use_list(stored, timezone.now())
    data: dict[str, object] = {"name": stored.name, "from": first_day.isoformat()}
    return data, [f"The daily list is {stored} from {first_day}."]


def _prepare_a_new_site() -> None:
    """So that it can have its own list from its first day."""
    if StoredList._meta.db_table not in connection.introspection.table_names():
        prepare(static_files=False)
