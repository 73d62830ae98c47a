"""A score as the bot's mean plus its changes, in figures that still add up once rounded."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from math import floor

from django.utils.translation import gettext as _

from solver.review import Review

DIGITS = 2


@dataclass(frozen=True)
class Term:
    """A row of the chart. Its bar is placed in percent of the chart's width."""

    label: str
    value: float
    is_change: bool
    left: float
    width: float

    @property
    def tone(self) -> str:
        return tone_of(self.value) if self.is_change else "total"


def tone_of(change: float | Fraction) -> str:
    """Guesses added are `bad` and guesses saved `good`, unless they round to nothing."""
    shown = round(float(change), DIGITS)
    return "bad" if shown > 0 else "good" if shown < 0 else "even"


def sum_of(bot_mean: float, changes: Mapping[str, float], score: float) -> list[Term]:
    """The chart's rows.

    It rounds the running total and not each change, so that the rounded changes lead exactly from
    the bot's mean to the score.
    """
    *steps, _last = accumulate(changes.values(), initial=bot_mean)
    totals = [round(total, DIGITS) for total in (*steps, score)]
    percent = 100 / max(totals)

    def term(label: str, start: float, end: float, *, is_change: bool) -> Term:
        left, width = min(start, end) * percent, abs(end - start) * percent
        return Term(label, round(end - start, DIGITS), is_change, round(left, 1), round(width, 1))

    return [
        term(_("Bot's average"), 0, totals[0], is_change=False),
        *(term(*step, is_change=True) for step in zip(changes, totals, totals[1:], strict=False)),
        term(_("You"), 0, totals[-1], is_change=False),
    ]


def terms_of(review: Review) -> list[Term]:
    changes = {_("Choice"): float(review.choice), _("Luck"): float(review.luck)}
    return sum_of(float(review.bot_mean), changes, review.score)


def move_terms(review: Review) -> list[tuple[float, float]]:
    """Each move's choice and luck, rounded so that they add up to the review's own terms."""
    _bot, choice, luck, _score = terms_of(review)
    choices = rounded_to_total([move.choice for move in review.moves], choice.value)
    lucks = rounded_to_total([move.luck for move in review.moves], luck.value)
    return list(zip(choices, lucks, strict=True))


def rounded_to_total(parts: Sequence[Fraction], total: float) -> list[float]:
    """Rounds the parts so that they add up to `total`.

    All are rounded down, and then those that lost most are rounded up.
    """
    scale: int = 10**DIGITS
    units = [floor(part * scale) for part in parts]
    most_cut_first = sorted(range(len(parts)), key=lambda at: units[at] - parts[at] * scale)
    for at in most_cut_first[: round(total * scale) - sum(units)]:
        units[at] += 1
    return [unit / scale for unit in units]
