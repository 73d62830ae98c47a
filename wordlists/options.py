"""The options by which `judge`, `hint` and `solve` choose their words and rules."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from solver.rules import OPEN_BOARD, OPEN_RULES, STANDING_RULES, Rules
from solver.wordlist import ORIGINAL, BadWordList, WordList
from solver.words import Rulebook
from wordlists.files import BadWordFile, read_path

_NAMED_RULES = STANDING_RULES | {OPEN_BOARD: OPEN_RULES}


def add_rules_options(parser: CommandParser) -> None:
    parser.add_argument(
        "--rules",
        type=str.lower,
        choices=list(_NAMED_RULES),
        help="guess answers only (golf, the default), any word of the list (classic), "
        "or any word in hard mode (hard); or take every word of the original as an answer (all)",
    )
    parser.add_argument(
        "--hard-mode",
        action="store_true",
        help="every green stays in its place, and every letter found is used again",
    )
    parser.add_argument("--answers", metavar="FILE", type=Path, help="another list of answers")
    parser.add_argument(
        "--guesses",
        metavar="FILE",
        type=Path,
        help="what may be guessed besides the answers; makes classic the default",
    )


def rules_from(options: Mapping[str, Any], note: Callable[[str], object]) -> Rules:
    """`note` is told of whatever a file holds that is not in the list."""
    answers, guesses = (_words(options.get(name), note) for name in ("answers", "guesses"))
    named = _NAMED_RULES[options.get("rules") or (Rulebook.CLASSIC if guesses else Rulebook.GOLF)]
    if named is OPEN_RULES and (answers or guesses):
        raise CommandError(
            f"--rules {OPEN_BOARD} has its own words. For those of a file, use --rules classic."
        )
    words = named.words
    if answers or guesses:
        # Answers that use only the original's letters keep its guesses, as later Wordle lists do.
        kept = ORIGINAL.guesses if ORIGINAL.alphabet.writes("".join(answers)) else ()
        try:
            words = WordList.of(answers or ORIGINAL.answers, guesses or kept)
        except BadWordList as fault:
            raise CommandError(str(fault)) from None
    return Rules(words, named.rulebook, named.hard_mode or bool(options.get("hard_mode")))


def _words(path: Path | str | None, note: Callable[[str], object]) -> tuple[str, ...]:
    if path is None:
        return ()
    try:
        reading = read_path(Path(path))
    except BadWordFile as fault:
        raise CommandError(str(fault)) from None
    if reading.notes:
        note(" ".join([f"{path}: read {len(reading.words):,} words.", *reading.notes]))
    return reading.words
