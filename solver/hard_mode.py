"""Hard mode: every green stays in its place, and every letter found is used again."""

from collections import Counter
from collections.abc import Callable, Sequence

from solver.faults import Fault, gettext_noop, ngettext
from solver.feedback import GREEN, GREY, History

_MUST_BE = (
    gettext_noop("1st letter must be {letter}"),
    gettext_noop("2nd letter must be {letter}"),
    gettext_noop("3rd letter must be {letter}"),
    gettext_noop("4th letter must be {letter}"),
    gettext_noop("5th letter must be {letter}"),
    gettext_noop("6th letter must be {letter}"),
    gettext_noop("7th letter must be {letter}"),
    gettext_noop("8th letter must be {letter}"),
)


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
    """Why hard mode refuses the guess, in English, or None if it does not."""
    rule = broken_rule(history, guess, capitals)
    return rule.message if rule else None


def broken_rule(
    history: History, guess: str, capitals: Callable[[str], str] = str.upper
) -> Fault | None:
    """Why hard mode refuses the guess, or None if it does not. The message has no full stop."""
    for place, letter in sorted(known_greens(history).items()):
        if guess[place] != letter:
            return Fault("hard_mode", _MUST_BE[place], letter=capitals(letter))
    for letter, count in known_letters(history).items():
        if guess.count(letter) < count:
            return Fault("hard_mode", _must_contain(count), letter=capitals(letter), count=count)
    return None


def _must_contain(count: int) -> str:
    if count == 1:
        return gettext_noop("Guess must contain {letter}")
    if count == 2:
        return gettext_noop("Guess must contain {letter} twice")
    return ngettext(
        "Guess must contain {letter} {count} time",
        "Guess must contain {letter} {count} times",
        count,
    )
