"""What the bot recommends in a position, and how another guess measures up to it."""

from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Self

from solver.entropy.plain import bits_of, crowding
from solver.entropy.position import Position
from solver.faults import Fault
from solver.feedback import is_solved
from solver.wordlist import ORIGINAL, WordList


@dataclass(frozen=True)
class Split:
    """A guess and its groups by feedback, the largest first."""

    guess: str
    groups: Mapping[str, Sequence[str]]
    words: WordList = field(default=ORIGINAL, kw_only=True)

    @classmethod
    def of(cls, position: Position, guess: str) -> Self:
        groups = position.groups(guess).items()
        in_order = sorted(groups, key=lambda group: (-len(group[1]), group[1]))
        return cls(guess, dict(in_order), words=position.lexicon.words)

    @property
    def in_capitals(self) -> str:
        return self.words.capitals(self.guess)

    @property
    def sizes(self) -> list[int]:
        return [len(words) for words in self.groups.values()]

    @property
    def largest(self) -> int:
        return max(self.sizes)

    @property
    def bits(self) -> float:
        return bits_of(self.sizes)

    @property
    def can_win(self) -> bool:
        return any(map(is_solved, self.groups))

    def ties_with(self, other: Self) -> bool:
        """Whether the two guesses give exactly the same bits."""
        return crowding(self.sizes) == crowding(other.sizes)


@dataclass(frozen=True)
class Comparison:
    """A guess beside the bot's pick for the same position."""

    played: Split
    pick: Split
    # The guesses that it costs on average, compared with the bot's: Q - V in review.py. Below 0 if
    # it beats the bot.
    choice: Fraction
    is_last_turn: bool = field(default=False, kw_only=True)
    hard_mode_fault: str | None = field(default=None, kw_only=True)  # why it cannot be played
    # The same as data, for another language.
    broken_rule: Fault | None = field(default=None, kw_only=True, compare=False)


def picks(position: Position, blocked: Container[str] = ()) -> Iterator[str]:
    """The bot's guesses, best first, without the blocked words that cannot be the answer."""
    for guess in position.ranked_guesses():
        if guess not in blocked or guess in position.candidates:
            yield guess


def compare(position: Position, guess: str, blocked: Container[str] = ()) -> Comparison:
    """Blocked words change which pick is shown, and never the figure."""
    return Comparison(
        played=Split.of(position, guess),
        pick=Split.of(position, next(picks(position, blocked))),
        choice=position.mean_guesses_with(guess) - position.mean_guesses(),
        is_last_turn=position.is_last_turn,
    )
