"""What an old statistics screen shows, and whether it can all be true."""

from collections.abc import Sequence
from dataclasses import dataclass

from sitekit.refusals import Refusal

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
        raise _disagreement(f"Games played must be from 1 to {MAX_PLAYED:,}.")
    _require_counts_to_agree(figures.played, sum(figures.wins), figures)
    if figures.current_streak > figures.best_streak:
        raise _disagreement(
            f"The current streak, {figures.current_streak:,}, "
            f"cannot be longer than the best, {figures.best_streak:,}."
        )
    if figures.best_streak > sum(figures.wins):
        raise _disagreement(
            f"The best streak is {figures.best_streak:,}, "
            f"but the wins by guesses come to only {sum(figures.wins):,}."
        )


def _require_counts_to_agree(played: int, won: int, shown: Figures) -> None:
    if won > played:
        raise _disagreement(
            f"The wins by guesses come to {won:,}, but games played to only {played:,}."
        )
    if shown.won not in (None, won):
        raise _disagreement(f"The wins by guesses come to {won:,}, but games won to {shown.won:,}.")
    if shown.lost not in (None, played - won):
        raise _disagreement(
            f"Games played less the wins leave {played - won:,}, "
            f"but games lost come to {shown.lost:,}."
        )
    # Some sites round it, and some cut it off.
    if shown.win_percent is not None and abs(shown.win_percent - 100 * won / played) >= 1:
        raise _disagreement(
            f"The wins by guesses come to {won:,} of {played:,}, which is "
            f"{100 * won / played:.0f}%, not {shown.win_percent:.0f}%."
        )


def _disagreement(message: str) -> Refusal:
    return Refusal("figures_differ", message)
