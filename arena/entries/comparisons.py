"""How two results differ, in the ranking's own terms."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest

from django.contrib.humanize.templatetags.humanize import apnumber

from solver.histograms import deciding_entry
from solver.trees import Tree


@dataclass(frozen=True)
class DuelRow:
    guesses: int
    left: int
    right: int
    left_percent: float
    right_percent: float
    decides: bool


@dataclass(frozen=True)
class WordWon:
    answer: str
    guesses: int
    rival_guesses: int


def gap_in_words(histogram: Sequence[int], other: Sequence[int]) -> str:
    """Such as "59 more games need five guesses", and empty for equal histograms."""
    if (deciding := deciding_entry(histogram, other)) is None:
        return ""
    length, excess = deciding
    direction = "more" if excess > 0 else "fewer"
    games_need = "game needs" if abs(excess) == 1 else "games need"
    return f"{abs(excess):,} {direction} {games_need} {apnumber(length)} guesses"


def duel_rows(left: Sequence[int], right: Sequence[int]) -> list[DuelRow]:
    deciding_length, _ = deciding_entry(left, right) or (None, 0)
    longest = max(*left, *right)

    def percent(count: int) -> float:
        # A single game decides a rank, so it must stay visible beside a thousand.
        return round(max(100 * count / longest, 2 if count else 0), 1)

    return [
        DuelRow(length, ours, theirs, percent(ours), percent(theirs), length == deciding_length)
        for length, (ours, theirs) in enumerate(zip_longest(left, right, fillvalue=0), start=1)
    ]


def words_won(tree: Tree, rival: Tree) -> list[WordWon]:
    """The answers that `tree` finds sooner, by the widest margin first."""
    won = [
        WordWon(answer, len(game), len(rival.games[answer]))
        for answer, game in tree.games.items()
        if len(game) < len(rival.games[answer])
    ]
    return sorted(won, key=lambda word: word.guesses - word.rival_guesses)
