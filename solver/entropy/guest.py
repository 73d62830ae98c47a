"""A position with one extra candidate, the "guest": an answer that the word list lacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from heapq import heappop, heappush
from itertools import zip_longest

from solver.entropy.plain import crowding
from solver.entropy.position import Position
from solver.feedback import feedback, is_solved
from solver.histograms import Histogram
from solver.table import codes_of


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class GuestPosition(Position):
    """The bot may name the guest for as long as it is a candidate.

    A guess leaves the guest in one group. The other groups are ordinary positions, which the
    kernel plays from the list's own table.
    """

    guest: str
    others: Position

    @classmethod
    def of(cls, others: Position, guest: str) -> "GuestPosition":
        return cls(
            others.lexicon,
            others.hard_mode,
            others.columns,
            others.allowed_rows,
            others.guesses_left,
            guest=guest,
            others=others,
        )

    @property
    def size(self) -> int:
        return self.others.size + 1

    @cached_property
    def candidates(self) -> list[str]:
        return sorted([*self.others.candidates, self.guest])

    def groups(self, guess: str) -> dict[str, list[str]]:
        groups, colours = self.others.groups(guess), feedback(guess, self.guest)
        return groups | {colours: sorted([*groups.get(colours, []), self.guest])}

    def outcomes(self, guess: str) -> dict[str, Position]:
        if guess not in self._outcomes:
            outcomes, colours = self.others.outcomes(guess), feedback(guess, self.guest)
            others = outcomes.get(colours) or self.others._narrowed(
                guess, codes_of(len(guess))[colours], self.columns[:0]
            )
            self._outcomes[guess] = outcomes | {colours: self.of(others, self.guest)}
        return self._outcomes[guess]

    def ranked_guesses(self) -> Iterator[str]:
        """Best first.

        Adding the guest can only raise a guess's `crowding`, so the guess's rank without the guest
        is a lower bound, and each can be yielded without ranking them all.
        """
        waiting = [_rank(self, self.guest)]
        for guess in self.others.ranked_guesses() if self.others.size else ():
            bound = _rank(self.others, guess)
            while waiting and waiting[0] < bound:
                yield heappop(waiting)[-1]
            heappush(waiting, _rank(self, guess))
        yield from (guess for *_, guess in sorted(waiting))

    def _played_out(self) -> Histogram:
        outcomes = self.outcomes(next(self.ranked_guesses()))
        later = [left.histogram for colours, left in outcomes.items() if not is_solved(colours)]
        return (int(any(map(is_solved, outcomes))), *map(sum, zip_longest(*later, fillvalue=0)))


def _rank(position: Position, guess: str) -> tuple[int, bool, str]:
    groups = position.groups(guess)
    cannot_win = not any(map(is_solved, groups))
    return crowding([len(words) for words in groups.values()]), cannot_win, guess
