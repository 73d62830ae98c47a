"""The options by which `judge`, `hint` and `solve` choose their words and rules."""

from argparse import ArgumentParser
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from solver.rules import OPEN_BOARD, OPEN_RULES, STANDING_RULES, Rules
from solver.wordlist import ORIGINAL, BadWordList, WordList, max_words
from solver.words import LENGTH_NAMES, MAX_LENGTH, MIN_LENGTH, WORD_LENGTH, Rulebook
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
    add_length_option(parser)


def add_length_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--length",
        metavar="N",
        type=int,
        choices=list(LENGTH_NAMES),
        default=WORD_LENGTH,
        help=f"read the files' words of N letters, from {MIN_LENGTH} to {MAX_LENGTH} "
        f"(default: {WORD_LENGTH})",
    )


def rules_from(options: Mapping[str, Any], note: Callable[[str], object]) -> Rules:
    """`note` is told of whatever a file holds that is not in the list."""
    length = options.get("length", WORD_LENGTH)
    _check_length(length, has_answers=options.get("answers") is not None)
    answers, guesses = (_words(options.get(name), length, note) for name in ("answers", "guesses"))
    named = _NAMED_RULES[options.get("rules") or (Rulebook.CLASSIC if guesses else Rulebook.GOLF)]
    if named is OPEN_RULES and (answers or guesses):
        raise CommandError(
            f"--rules {OPEN_BOARD} has its own words. For those of a file, use --rules classic."
        )
    words = _list_of(answers, guesses, length) if answers or guesses else named.words
    return Rules(words, named.rulebook, named.hard_mode or bool(options.get("hard_mode")))


def _check_length(length: int, *, has_answers: bool) -> None:
    if length not in LENGTH_NAMES:
        raise CommandError(f"--length must be from {MIN_LENGTH} to {MAX_LENGTH}.")
    if length != ORIGINAL.length and not has_answers:
        raise CommandError(
            f"--length {length} needs --answers FILE, since the original's words have five letters."
        )


def _list_of(answers: tuple[str, ...], guesses: tuple[str, ...], length: int) -> WordList:
    if length == ORIGINAL.length:
        # Answers that use only the original's letters keep its guesses, as later Wordle lists do.
        kept = ORIGINAL.guesses if ORIGINAL.alphabet.writes("".join(answers)) else ()
        answers, guesses = answers or ORIGINAL.answers, guesses or kept
    elif (count := len({*answers, *guesses})) > max_words(length):
        raise CommandError(
            f"Answers and guesses come to {count:,} words, and a list of "
            f"{LENGTH_NAMES[length]}-letter words may have {max_words(length):,}."
        )
    try:
        return WordList.of(answers, guesses)
    except BadWordList as fault:
        raise CommandError(str(fault)) from None


def _words(path: Path | str | None, length: int, note: Callable[[str], object]) -> tuple[str, ...]:
    if path is None:
        return ()
    try:
        reading = read_path(Path(path), length=length)
    except BadWordFile as fault:
        raise CommandError(str(fault)) from None
    if reading.notes:
        note(" ".join([f"{path}: read {len(reading.words):,} words.", *reading.notes]))
    return reading.words
