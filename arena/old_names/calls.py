"""The earlier form of each call whose parameters have changed. No Django.

Each form is given today's function first, and calls it. The first release knew one word list, so
its forms supply the original.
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
        # If the arguments fit both signatures, a string where `rules` belongs means the older one.
        if first is not None and (today is None or isinstance(today.get("rules"), str)):
            result: Result = self._first(*args, **kwargs)
            return result
        return self._today(*args, **kwargs)

    def __get__(self, instance: object, _owner: type | None = None) -> Self | MethodType:
        return self if instance is None else MethodType(self, instance)


def earlier_form(form: Callable[..., Any]) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """Makes the adapter that `moves.py` names."""
    return lambda today: TwoForms(today, form)


def _bound(bind: Callable[..., Any], args: Any, kwargs: Any) -> dict[str, Any] | None:
    try:
        return dict(bind(*args, **kwargs).arguments)
    except TypeError:
        return None


def _rules(rulebook: Rulebook) -> Rules:
    return Rules(ORIGINAL, Rulebook(rulebook))


@earlier_form
def job_for(
    today: Today[AbstractContextManager[Result]],
    source: bytes,
    rulebook: Rulebook,
    clock_shift_seconds: int,
) -> Result:
    # The job stays valid after the block, because the original list's folder and table are never
    # cleaned up.
    with today(source, _rules(rulebook), clock_shift_seconds) as job:
        return job


@earlier_form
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


@earlier_form
def judge_tree(
    today: Today[Result], content: bytes, rulebook: Rulebook, limits: object, progress: object
) -> Result:
    return today(content, _rules(rulebook), limits, progress)


@earlier_form
def games_in(today: Today[Result], tree: object, max_levels: int, progress: object) -> Result:
    return today(tree, ORIGINAL, max_levels, progress)


@earlier_form
def read_text(today: Today[Result], text: str, max_levels: int, progress: object) -> Result:
    return today(text, ORIGINAL, max_levels, progress)


@earlier_form
def games_among(today: Today[Result], rows: object, progress: object) -> Result:
    return today(rows, ORIGINAL, progress)


@earlier_form
def listed(today: Today[str], words: Sequence[str]) -> str:
    return today(words, ORIGINAL.capitals)


@earlier_form
def claim(today: Today[Result], submission_id: int, now: datetime) -> Result:
    return today(submission_id, now)


@earlier_form
def new_lease(today: Today[None], self: object, submission_id: int, token: UUID) -> None:
    today(self, submission_id, token)


@earlier_form
def new_verifier(
    today: Today[None],
    self: object,
    answers: Collection[str],
    guesses: Collection[str],
    max_guesses: int,
) -> None:
    words = WordList(tuple(sorted(answers)), tuple(sorted({*guesses, *answers})))
    today(self, Rules(words), max_guesses)


@earlier_form
def filtered_board(today: Today[Result], rulebook: object, filters: object) -> Result:
    return today(rulebook, filters)


@earlier_form
def frontier(today: Today[Result], rulebook: object, runtime: object = None) -> Result:
    return today(rulebook) if runtime is None else today(rulebook, runtime)


@earlier_form
def of_a_board(today: Today[Result], rulebook: object) -> Result:
    return today(rulebook)
