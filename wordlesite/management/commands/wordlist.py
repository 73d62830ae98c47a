"""Adds word lists, blocks words, and chooses the daily list. docs/word-lists.md is the manual."""

import json
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import connection, transaction
from django.utils import timezone

from games.daily.schedule import block_words, use_list
from sitekit.names import as_slug
from sitekit.refusals import Refusal
from wordlesite.serving.preparation import prepare
from wordlists.drafting import (
    OFFENSIVE_WORDS_WARNING,
    WordsToBlock,
    draft_list,
    read_words_to_block,
    sample_of,
)
from wordlists.models import StoredList
from wordlists.options import add_length_option
from wordlists.storing import add_list

_Result = tuple[dict[str, object], list[str]]  # for programs, and for people


class Command(BaseCommand):
    help = "Add a word list, block some of its words, or make one the daily list."

    def add_arguments(self, parser: CommandParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        add = actions.add_parser("add", help="read files and store them as a list")
        use = actions.add_parser("use", help="from today if nobody has played, else from tomorrow")
        block = actions.add_parser("block", help="keep a file's words from being a day's word")
        for action in (add, use, block):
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
        add.add_argument(
            "--final-forms",
            metavar='"FINAL=LETTER ..."',
            default="",
            help="Hebrew or Greek final letters, each played as its usual letter",
        )
        add.add_argument("--language", metavar="TAG", default="", help="for --common, such as de")
        add.add_argument(
            "--common",
            metavar="N",
            type=int,
            help="only the N commonest words of --answers are answers, and the rest are guesses; "
            "needs the wordfreq package",
        )
        add.add_argument("--blocked", metavar="FILE", type=Path, help="never a day's word")
        block.add_argument("file", type=Path)

    def handle(self, *args: Any, action: str, name: str, **options: Any) -> None:
        try:
            data, lines = {"add": _add, "use": _use, "block": _block}[action](name, options)
        except Refusal as refusal:
            if options["json"]:
                self.stdout.write(json.dumps({"code": refusal.code, "message": refusal.message}))
            raise CommandError(refusal.message) from None
        self.stdout.write(json.dumps(data) if options["json"] else "\n".join(lines))


def _add(name: str, options: dict[str, Any]) -> _Result:
    choices = {key: options[key] for key in ("length", "final_forms", "language", "common")}
    words, notes = draft_list(
        options["answers"], options["guesses"], options["keyboard"], **choices
    )
    to_block = read_words_to_block(options["blocked"], words) if options["blocked"] else None
    _prepare_a_new_site()
    with transaction.atomic():  # If the blocking is refused, the list is not stored either.
        stored = add_list(name, words, notes)
        blocking, blocking_lines = _block_words(stored, to_block) if to_block else ({}, [])
    sample = sample_of(words)
    data: dict[str, object] = {
        "name": stored.name,
        "answers": stored.answer_count,
        "guesses": stored.guess_count,
        "length": stored.length,
        "alphabet": stored.alphabet,
        "keyboard": stored.words.key_rows,
        "sample": sample,
        "warning": OFFENSIVE_WORDS_WARNING,
        **blocking,
        "notes": notes + to_block.notes if to_block else notes,
    }
    return data, [
        f"Stored {stored}: {stored.answer_count:,} answers, {stored.guess_count:,} guesses.",
        f"Alphabet: {''.join(map(words.capitals, stored.alphabet))}",
        f"Sample: {' '.join(map(words.capitals, sample))}",
        *notes,
        *blocking_lines,
        OFFENSIVE_WORDS_WARNING,
        f"To block words: wordlist block {stored} FILE",
        f"To play it: wordlist use {stored}",
    ]


def _block(name: str, options: dict[str, Any]) -> _Result:
    stored = _list_named(name)
    data, lines = _block_words(stored, read_words_to_block(options["file"], stored.words))
    return {"name": stored.name, **data}, lines


def _block_words(stored: StoredList, read: WordsToBlock) -> _Result:
    blocking = block_words(read.words, timezone.now(), stored.key)
    data = blocking._asdict() | {"notes": read.notes}
    return data, [*blocking.sentences(stored.words), *read.notes]


def _use(name: str, options: dict[str, Any]) -> _Result:
    stored = _list_named(name)
    first_day = use_list(stored, timezone.now())
    data: dict[str, object] = {"name": stored.name, "from": first_day.isoformat()}
    return data, [f"The daily list is {stored} from {first_day}."]


def _list_named(name: str) -> StoredList:
    _prepare_a_new_site()
    stored = StoredList.objects.filter(name=as_slug(name)).first()
    if stored is None:
        names = ", ".join(StoredList.objects.values_list("name", flat=True))
        raise Refusal("no_such_list", f"No list is named {name!r}. The lists are: {names}.")
    return stored


def _prepare_a_new_site() -> None:
    """So that it can have its own list from its first day."""
    if StoredList._meta.db_table not in connection.introspection.table_names():
        prepare(static_files=False)
