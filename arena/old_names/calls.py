"""The first release's form of each call whose parameters have changed since. No Django.

That release knew one word list, so each form supplies the original and calls today's function,
which it is given first.
"""

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractContextManager
from datetime import datetime
from functools import update_wrapper
from inspect import signature
from types import MethodType
from typing import Any, Generic, ParamSpec, Self, TypeVar
from uuid import UUID

from solver.rules import Rules
from solver.wordlist import ORIGINAL, WordList
from solver.words import Rulebook

Parameters = ParamSpec("Parameters")
Result = TypeVar("Result")
Today = Callable[..., Result]


class TwoForms(Generic[Parameters, Result]):
    """A function with two released signatures, which no single `def` could have."""

    def __init__(self, today: Callable[Parameters, Result], first: Callable[..., Any]) -> None:
        update_wrapper(self, today)
        self._today, self._first = today, MethodType(first, today)
        self.signatures = signature(today), signature(self._first)

    def __call__(self, *args: Parameters.args, **kwargs: Parameters.kwargs) -> Result:
        today, first = (_bound(each.bind, args, kwargs) for each in self.signatures)
        # Where a call fits both, only a rulebook in the place of the rules tells them apart.
        if first is not None and (today is None or isinstance(today.get("rules"), str)):
            result: Result = self._first(*args, **kwargs)
            return result
        return self._today(*args, **kwargs)

    def __get__(self, instance: object, _owner: type | None = None) -> Self | MethodType:
        return self if instance is None else MethodType(self, instance)


def also_called_as(
    first: Callable[..., Any],
) -> Callable[[Callable[Parameters, Result]], Callable[Parameters, Result]]:
    return lambda today: TwoForms(today, first)


def _bound(bind: Callable[..., Any], args: Any, kwargs: Any) -> dict[str, Any] | None:
    try:
        return dict(bind(*args, **kwargs).arguments)
    except TypeError:
        return None


def _rules(rulebook: Rulebook) -> Rules:
    return Rules(ORIGINAL, Rulebook(rulebook))


def job_for(
    today: Today[AbstractContextManager[Result]],
    source: bytes,
    rulebook: Rulebook,
    clock_shift_seconds: int,
) -> Result:
    # The original list's folder and table are kept, so its job outlasts the block.
    with today(source, _rules(rulebook), clock_shift_seconds) as job:
        return job


def judge_program(
    today: Today[Result],
    source: bytes,
    rulebook: Rulebook,
    limits: object,
    progress: object,
    *,
    confined: bool,
) -> Result:
    return today(source, _rules(rulebook), limits, progress, confined=confined)


def judge_tree(
    today: Today[Result], content: bytes, rulebook: Rulebook, limits: object, progress: object
) -> Result:
    return today(content, _rules(rulebook), limits, progress)


def games_in(today: Today[Result], tree: object, max_levels: int, progress: object) -> Result:
    return today(tree, ORIGINAL, max_levels, progress)


def read_text(today: Today[Result], text: str, max_levels: int, progress: object) -> Result:
    return today(text, ORIGINAL, max_levels, progress)


def games_among(today: Today[Result], rows: object, progress: object) -> Result:
    return today(rows, ORIGINAL, progress)


def listed(today: Today[str], words: Sequence[str]) -> str:
    return today(words, ORIGINAL.capitals)


def claim(today: Today[Result], submission_id: int, now: datetime) -> Result:
    return today(submission_id, now)


def new_lease(today: Today[None], self: object, submission_id: int, token: UUID) -> None:
    today(self, submission_id, token)


def new_verifier(
    today: Today[None],
    self: object,
    answers: Collection[str],
    guesses: Collection[str],
    max_guesses: int,
) -> None:
    words = WordList(tuple(sorted(answers)), tuple(sorted({*guesses, *answers})))
    today(self, Rules(words), max_guesses)


def why_illegal(guess: str) -> str | None:
    """For a guess that the rulebook in force does not allow."""
    if not ORIGINAL.allows(guess):
        return _rules(Rulebook.CLASSIC).why_illegal((), guess)
    return _rules(Rulebook.GOLF).why_illegal((), guess)


class RulebookConverter:
    regex = "|".join(Rulebook)

    def to_python(self, value: str) -> Rulebook:
        return Rulebook(value)

    def to_url(self, value: str) -> str:
        return str(value)


RULEBOOK_LABELS = {
    Rulebook.GOLF: f"Golf: guess only the {len(Rulebook.GOLF.guesses)} answers",
    Rulebook.CLASSIC: f"Classic: guess any of {len(Rulebook.CLASSIC.guesses)} words",
}
