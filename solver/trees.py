"""A strategy written out for every history that can happen."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from solver.feedback import SOLVED, History, groups_of, history_of
from solver.hard_mode import hard_mode_fault
from solver.histograms import Histogram, histogram_of
from solver.words import ANSWERS

Strategy = Callable[[History, Sequence[str]], str]
Game = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Tree:
    """For each answer, the guesses that reach it. The last guess is the answer itself."""

    games: Mapping[str, Game]

    @classmethod
    def of(cls, games: Iterable[Game]) -> Self:
        return cls({game[-1]: game for game in sorted(games, key=lambda game: game[-1])})

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read what `to_text` wrote. Files from elsewhere go through the arena's reader."""
        return cls.of(tuple(line.split(",")) for line in text.split())

    def to_text(self) -> str:
        return "".join(",".join(game) + "\n" for game in self.games.values())

    @property
    def opener(self) -> str:
        return next(iter(self.games.values()))[0]

    @property
    def histogram(self) -> Histogram:
        return histogram_of(map(len, self.games.values()))

    def replay(self, answer: str) -> list[tuple[str, str]]:
        return history_of(self.games[answer], answer)

    def obeys_hard_mode(self) -> bool:
        # A last guess is the answer, which fits every clue, so it needs no check.
        return not any(
            hard_mode_fault(history_of(game[:turn], answer), game[turn])
            for answer, game in self.games.items()
            for turn in range(1, len(game) - 1)
        )


def walk(strategy: Strategy, answers: Sequence[str] = ANSWERS) -> Iterator[Game]:
    """Ask the strategy once for each distinct history, and yield each game as it is won.

    The strategy never learns a secret. A caller that cannot trust it to finish raises from
    inside it once the history is too long.
    """
    open_positions: list[tuple[History, Sequence[str]]] = [((), answers)]
    while open_positions:
        history, candidates = open_positions.pop()
        guess = strategy(history, candidates)
        for colours, group in sorted(groups_of(guess, candidates).items(), reverse=True):
            if colours == SOLVED:
                yield (*(word for word, _ in history), guess)
            else:
                open_positions.append(((*history, (guess, colours)), group))
