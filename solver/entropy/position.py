"""A point in a game, and what the entropy bot makes of it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Self

import numpy as np

from solver.entropy.lexicon import Indices, Lexicon, lexicon_for
from solver.feedback import is_solved
from solver.histograms import Histogram, total_guesses
from solver.table import Table, feedback_table, feedbacks_of
from solver.wordlist import ORIGINAL, WordList
from solver.words import Rulebook


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """The candidates, and the guesses that the bot may use. Others may play any letters.

    With a limit on the guesses left, the last is a candidate, and a loss counts as one guess more.
    Methods import the kernel as they need it, since numba is slow to load.
    """

    lexicon: Lexicon
    hard_mode: bool
    columns: Indices
    allowed_rows: Indices
    guesses_left: int | None = None
    # Kept so that the games played to value a guess are not played again for the next move.
    _outcomes: dict[str, dict[str, "Position"]] = field(default_factory=dict, init=False)

    @classmethod
    def start(
        cls, lexicon: Lexicon, *, hard_mode: bool = False, guesses_left: int | None = None
    ) -> Self:
        columns = np.arange(len(lexicon.answers), dtype=np.uint32)
        rows = np.arange(len(lexicon.guesses), dtype=np.uint32)
        return cls(lexicon, hard_mode, columns, rows, guesses_left)

    @property
    def is_last_turn(self) -> bool:
        return self.guesses_left == 1

    @property
    def size(self) -> int:
        return len(self.columns)

    @cached_property
    def candidates(self) -> list[str]:
        return [self.lexicon.answers[column] for column in self.columns.tolist()]

    def groups(self, guess: str) -> dict[str, list[str]]:
        """The same as `groups_of(guess, self.candidates)`."""
        groups: dict[str, list[str]] = {}
        feedbacks = feedbacks_of(len(guess))
        for word, code in zip(self.candidates, self._codes(guess).tolist(), strict=True):
            groups.setdefault(feedbacks[code], []).append(word)
        return groups

    def outcomes(self, guess: str) -> dict[str, "Position"]:
        """The position that follows each feedback that the guess can get."""
        if guess not in self._outcomes:
            codes, feedbacks = self._codes(guess), feedbacks_of(len(guess))
            self._outcomes[guess] = {
                feedbacks[code]: self._narrowed(guess, code, self.columns[codes == code])
                for code in np.unique(codes).tolist()
            }
        return self._outcomes[guess]

    def after(self, guess: str, colours: str) -> "Position":
        return self.outcomes(guess)[colours]

    def ranked_guesses(self) -> Iterator[str]:
        """Most bits first. Among equals the first candidate, or else the first guess."""
        from solver.entropy.kernel import best_guess

        arrays = self.lexicon.arrays
        contenders = arrays.answer_rows[self.columns]
        if not self.is_last_turn:
            contenders = np.concatenate((contenders, self.allowed_rows))
        while len(contenders):
            row = best_guess(arrays, self.columns, contenders)
            yield self.lexicon.guesses[row]
            contenders = contenders[contenders != row]

    @cached_property
    def histogram(self) -> Histogram:
        """The bot's games from here, one for each candidate."""
        count = self.size
        if count == 1 or self.guesses_left == 0:
            return (count,)
        if count == 2 or self.is_last_turn:
            return (1, count - 1)
        return self._played_out()

    def _played_out(self) -> Histogram:
        from solver.entropy.kernel import game_lengths

        arrays, last_turn = self.lexicon.arrays, self.guesses_left or 0
        lengths = game_lengths(arrays, self.columns, self.allowed_rows, self.hard_mode, last_turn)
        return tuple(np.bincount(lengths)[1:].tolist())

    def mean_guesses(self) -> Fraction:
        """V: the guesses that the bot needs from here, on average."""
        return Fraction(total_guesses(self.histogram), self.size)

    def mean_guesses_with(self, guess: str) -> Fraction:
        """Q: the same, if this guess comes first and the bot goes on from there."""
        later_guesses = sum(
            total_guesses(position.histogram)
            for colours, position in self.outcomes(guess).items()
            if not is_solved(colours)
        )
        return 1 + Fraction(later_guesses, self.size)

    def _codes(self, guess: str) -> Table:
        if (row := self.lexicon.row_of.get(guess)) is None:
            return feedback_table([guess], self.candidates).ravel()
        codes: Table = self.lexicon.arrays.table[row, self.columns]
        return codes

    def _narrowed(self, guess: str, code: int, columns: Indices) -> Self:
        from solver.entropy.kernel import obeying

        allowed = self.allowed_rows
        if self.hard_mode:
            allowed = obeying(self.lexicon.arrays, allowed, self.lexicon.letters_of(guess), code)
        guesses_left = self.guesses_left and self.guesses_left - 1
        return replace(self, columns=columns, allowed_rows=allowed, guesses_left=guesses_left)


def warm_up(words: WordList = ORIGINAL) -> None:
    """Compile the kernel, or load it from numba's cache, so that no later call has to.

    Every list of that word length then runs the same machine code.
    """
    position = Position.start(lexicon_for(Rulebook.GOLF, words), hard_mode=True)
    position.mean_guesses_with(next(position.ranked_guesses()))
