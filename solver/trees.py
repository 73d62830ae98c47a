"""A strategy written out for every history that can happen."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Self

from solver.feedback import History, groups_of, history_of, is_solved
from solver.hard_mode import hard_mode_fault
from solver.histograms import Histogram, format_histogram, histogram_of
from solver.words import ANSWERS

Strategy = Callable[[History, Sequence[str]], str]
Game = tuple[str, ...]


@dataclass(frozen=True, slots=True, repr=False)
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

    def to_json(self) -> str:
        """`{"guess": WORD, "map": {FEEDBACK: {...}}}`, which the arena reads."""
        return json.dumps(self._nested(), ensure_ascii=False) + "\n"

    def to_dot(self) -> str:
        """For Graphviz. A guess that can win has a bold box."""
        lines = ["digraph tree {", "  rankdir=LR;", "  node [shape=box];"]
        numbers = count()

        def draw(tree: Tree) -> int:
            number, style = next(numbers), "bold" if tree.opener in tree.games else "solid"
            label = json.dumps(tree.opener, ensure_ascii=False)  # Quoted, so that it stays text.
            lines.append(f"  {number} [label={label}, style={style}];")
            for colours, branch in tree.branches.items():
                lines.append(f'  {number} -> {draw(branch)} [label="{colours}"];')
            return number

        draw(self)
        return "\n".join([*lines, "}\n"])

    def __repr__(self) -> str:
        if not self.games:
            return "<Tree with no games>"
        return f"<Tree from {self.opener!r}: {format_histogram(self.histogram)}>"

    @property
    def opener(self) -> str:
        """The guess to play first. That of a branch is the guess to play next."""
        return next(iter(self.games.values()))[0]

    @property
    def branches(self) -> dict[str, "Tree"]:
        """For each feedback that the opener can get without winning, the tree that goes on."""
        unsolved = (answer for answer in self.games if answer != self.opener)
        return {
            colours: Tree({answer: self.games[answer][1:] for answer in group})
            for colours, group in sorted(groups_of(self.opener, unsolved).items())
        }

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

    def _nested(self) -> dict[str, object]:
        after = {colours: branch._nested() for colours, branch in self.branches.items()}
        return {"guess": self.opener, "map": after} if after else {"guess": self.opener}


# The ways to write a tree, by the names that `solve --format` takes.
FORMATS = {"lines": Tree.to_text, "json": Tree.to_json, "dot": Tree.to_dot}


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
            if is_solved(colours):
                yield (*(word for word, _ in history), guess)
            else:
                open_positions.append(((*history, (guess, colours)), group))
