"""The feedback rule, written once, and what follows from it."""

from collections.abc import Iterable, Sequence

from solver.words import ANSWERS, WORD_LENGTH

GREEN, YELLOW, GREY = "G", "Y", "B"
SOLVED = GREEN * WORD_LENGTH  # For five letters. `is_solved` serves any length.

History = Sequence[tuple[str, str]]


def is_solved(colours: str) -> bool:
    return GREY not in colours and YELLOW not in colours


def is_feedback(text: str, length: int) -> bool:
    return len(text) == length and not text.strip(GREEN + YELLOW + GREY)


def feedback(guess: str, answer: str) -> str:
    """Greens claim their letters first; the rest turn yellow from the left while any are spare."""
    spare = [wanted for given, wanted in zip(guess, answer, strict=True) if given != wanted]
    colours = ""
    for given, wanted in zip(guess, answer, strict=True):
        if given == wanted:
            colours += GREEN
        elif given in spare:
            spare.remove(given)
            colours += YELLOW
        else:
            colours += GREY
    return colours


def history_of(guesses: Iterable[str], answer: str) -> list[tuple[str, str]]:
    return [(guess, feedback(guess, answer)) for guess in guesses]


def candidates_after(history: History, answers: Iterable[str] = ANSWERS) -> list[str]:
    """The answers that fit a history."""
    candidates = list(answers)
    for guess, colours in history:
        candidates = [word for word in candidates if feedback(guess, word) == colours]
    return candidates


def groups_of(guess: str, candidates: Iterable[str]) -> dict[str, list[str]]:
    """The candidates, in their order, split by the feedback that the guess would get."""
    groups: dict[str, list[str]] = {}
    for word in candidates:
        groups.setdefault(feedback(guess, word), []).append(word)
    return groups
