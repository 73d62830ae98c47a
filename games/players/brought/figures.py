"""What an old statistics screen shows, and whether it can all be true."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from sitekit.refusals import Refusal
from sitekit.wording import fill

# Far more than a game a day gives, and few enough for any database's integers.
MAX_PLAYED = 100_000


@dataclass(frozen=True)
class Figures:
    played: int
    wins: Sequence[int]  # In one to six guesses.
    current_streak: int
    best_streak: int
    # Other sites show these too. They add nothing, but a wrong figure will not agree with them.
    won: int | None = None
    lost: int | None = None
    win_percent: float | None = None


def require_agreement(figures: Figures) -> None:
    if not 1 <= figures.played <= MAX_PLAYED:
        raise _disagreement(_("Games played must be from 1 to {most:,}."), most=MAX_PLAYED)
    won, current, best = sum(figures.wins), figures.current_streak, figures.best_streak
    _require_counts_to_agree(figures.played, won, figures)
    if current > best:
        message = _("The current streak, {current:,}, cannot be longer than the best, {best:,}.")
        raise _disagreement(message, current=current, best=best)
    if best > won:
        message = _("The best streak is {best:,}, but the wins by guesses come to only {won:,}.")
        raise _disagreement(message, best=best, won=won)


def _require_counts_to_agree(played: int, won: int, shown: Figures) -> None:
    if won > played:
        message = _("The wins by guesses come to {won:,}, but games played to only {played:,}.")
        raise _disagreement(message, won=won, played=played)
    if shown.won not in (None, won):
        message = _("The wins by guesses come to {won:,}, but games won to {shown:,}.")
        raise _disagreement(message, won=won, shown=shown.won)
    if shown.lost not in (None, played - won):
        message = _("Games played less the wins leave {lost:,}, but games lost come to {shown:,}.")
        raise _disagreement(message, lost=played - won, shown=shown.lost)
    percent = 100 * won / played
    # Some sites round it, and some cut it off.
    if shown.win_percent is not None and abs(shown.win_percent - percent) >= 1:
        message = _(
            "The wins by guesses come to {won:,} of {played:,}, which is {real}, not {shown}."
        )
        real, typed = f"{percent:.0f}%", f"{shown.win_percent:.0f}%"
        raise _disagreement(message, won=won, played=played, real=real, shown=typed)


def _disagreement(message: str, **figures: object) -> Refusal:
    return Refusal("figures_differ", fill(message, **figures))
