"""Phrases that verdicts on programs and on trees share."""

from collections.abc import Sequence

from solver.feedback import History
from solver.histograms import mean_guesses
from solver.trees import Tree
from solver.words import Rulebook, is_well_formed

_QUOTED_CHARACTERS = 60
_LISTED_WORDS = 12


def position(history: History) -> str:
    if not history:
        return "on the first guess"
    return "after " + ", ".join(f"{guess.upper()} {colours}" for guess, colours in history)


def named(guess: str) -> str:
    return guess.upper() if is_well_formed(guess) else quoted(guess)


def quoted(text: str) -> str:
    return f"“{text[:_QUOTED_CHARACTERS]}{'…' * (len(text) > _QUOTED_CHARACTERS)}”"


def listed(words: Sequence[str]) -> str:
    shown = ", ".join(word.upper() for word in words[:_LISTED_WORDS])
    return (
        shown if len(words) <= _LISTED_WORDS else f"{shown} and {len(words) - _LISTED_WORDS} more"
    )


def why_illegal(guess: str) -> str:
    """For a guess that the rulebook in force does not allow."""
    if not is_well_formed(guess):
        return f"{quoted(guess)} is not a five-letter word."
    if Rulebook.CLASSIC.allows(guess) and not Rulebook.GOLF.allows(guess):
        return (
            f"{guess.upper()} is not one of the answers, and the golf rulebook allows only those. "
            "The classic rulebook allows it."
        )
    return f"{guess.upper()} is not in the word list."


def too_long_a_game(guesses: Sequence[str], answer: str, max_guesses: int) -> str:
    return f"{answer.upper()} is not found in {max_guesses} guesses: {listed(guesses)}."


def size(byte_count: int) -> str:
    for unit, name in ((1024**3, "GB"), (1024**2, "MB"), (1024, "KB")):
        if byte_count >= unit and byte_count % unit == 0:
            return f"{byte_count // unit} {name}"
    return f"{byte_count:,} bytes"


def accepted(tree: Tree) -> str:
    histogram = tree.histogram
    return (
        f"All {sum(histogram)} answers found, in {mean_guesses(histogram):.4f} guesses on average "
        f"and {len(histogram)} at most."
    )
