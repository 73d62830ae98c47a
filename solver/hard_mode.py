"""Hard mode: every green stays in its place, and every letter found is used again."""

from collections import Counter
from collections.abc import Callable, Sequence

from solver.feedback import GREEN, GREY, History

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")


def known_greens(history: History) -> dict[int, str]:
    """The letter found at each place, counted from 0."""
    return {
        place: guess[place]
        for guess, colours in history
        for place, colour in enumerate(colours)
        if colour == GREEN
    }


def known_letters(history: History) -> Counter[str]:
    """How many of each letter the answer is known to hold, at least."""
    known: Counter[str] = Counter()
    for guess, colours in history:
        known |= Counter(
            letter for letter, colour in zip(guess, colours, strict=True) if colour != GREY
        )
    return known


def obeying(history: History, guesses: Sequence[str]) -> tuple[str, ...]:
    """The guesses that hard mode allows, in order. Far faster than `hard_mode_fault` on each."""
    for place, letter in known_greens(history).items():
        guesses = [guess for guess in guesses if guess[place] == letter]
    for letter, count in known_letters(history).items():
        guesses = [guess for guess in guesses if guess.count(letter) >= count]
    return tuple(guesses)


def hard_mode_fault(
    history: History, guess: str, capitals: Callable[[str], str] = str.upper
) -> str | None:
    """Why hard mode refuses the guess, or None if it does not."""
    for place, letter in sorted(known_greens(history).items()):
        if guess[place] != letter:
            return f"{_PLACES[place]} letter must be {capitals(letter)}"
    for letter, count in known_letters(history).items():
        if guess.count(letter) < count:
            times = {1: "", 2: " twice"}.get(count, f" {count} times")
            return f"Guess must contain {capitals(letter)}{times}"
    return None
