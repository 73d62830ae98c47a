"""Phrases that verdicts on programs and on trees share."""

from collections.abc import Callable, Sequence

from solver.feedback import History
from solver.histograms import mean_guesses
from solver.rules import quoted
from solver.trees import Tree
from solver.wordlist import ORIGINAL, WordList

_LISTED_ITEMS = 12


def position(history: History, words: WordList = ORIGINAL) -> str:
    if not history:
        return "on the first guess"
    return "after " + ", ".join(f"{words.capitals(guess)} {colours}" for guess, colours in history)


def named(guess: str, words: WordList = ORIGINAL) -> str:
    return words.capitals(guess) if words.is_well_formed(guess) else quoted(guess)


def listed(items: Sequence[str], show: Callable[[str], str] = str) -> str:
    shown = ", ".join(map(show, items[:_LISTED_ITEMS]))
    rest = len(items) - _LISTED_ITEMS
    return f"{shown} and {rest} more" if rest > 0 else shown


def too_long_a_game(
    guesses: Sequence[str], answer: str, max_guesses: int, words: WordList = ORIGINAL
) -> str:
    played = listed(guesses, words.capitals)
    return f"{words.capitals(answer)} is not found in {max_guesses} guesses: {played}."


def size(byte_count: int) -> str:
    for unit, name in ((1024**3, "GB"), (1024**2, "MB"), (1024, "KB")):
        if byte_count >= unit and byte_count % unit == 0:
            return f"{byte_count // unit} {name}"
    return f"{byte_count:,} bytes"


def too_large(what: str, max_bytes: int) -> str:
    return f"The file is too large: a {what} may have {size(max_bytes)}."


def accepted(tree: Tree) -> str:
    histogram = tree.histogram
    return (
        f"All {sum(histogram)} answers found, in {mean_guesses(histogram):.4f} guesses on average "
        f"and {len(histogram)} at most."
    )
