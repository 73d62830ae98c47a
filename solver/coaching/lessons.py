"""What each move of a tree costs.

A move's cost is the best histogram after it, minus the best from its position. The best after it
is made of the best from the positions that follow, so over a whole tree everything cancels except
the tree's histogram minus the optimum's.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from solver.coaching.findings import Findings, Play
from solver.coaching.moves import Move, first_move
from solver.feedback import History
from solver.histograms import Histogram, histogram_of, rank_key
from solver.trees import Tree

# Like a histogram, but with signs. Its last entry is positive, and no cost at all is empty.
Cost = tuple[int, ...]


def difference(first: Histogram, second: Histogram) -> Cost:
    entries = [ours - theirs for ours, theirs in zip_longest(first, second, fillvalue=0)]
    while entries and not entries[-1]:
        entries.pop()
    return tuple(entries)


@dataclass(frozen=True, slots=True)
class Choice:
    """A move beside a better or equal one. Both are followed by perfect play."""

    move: Move
    played: Play
    best: Play

    @property
    def cost(self) -> Cost:
        return _in_whole_games(difference(self.played.histogram, self.best.histogram), self.move)

    @property
    def badness(self) -> tuple[int, ...]:
        """The ranking's order: the longest games that it adds, then how many, and so on back."""
        cost = difference(self.played.histogram, self.best.histogram)
        return (len(cost) + self.move.earlier, *reversed(cost)) if cost else ()

    def games_at(self, length: int) -> tuple[int, int]:
        """How many games of this length the played word leaves, and how many the best."""
        place = length - self.move.earlier - 1
        ours, theirs = (sum(play.histogram[place : place + 1]) for play in (self.played, self.best))
        return ours, theirs


class Lessons:
    def __init__(self, tree: Tree, findings: Findings) -> None:
        self.tree, self._findings = tree, findings
        self.first = first_move(tree)
        self.moves = {move.key: move for move in self.first.and_later()}

    def history(self, move: Move) -> History:
        return self.tree.replay(move.candidates[0])[: move.earlier]

    def choice(self, move: Move) -> Choice | None:
        """None unless the move's position is settled, and all those that follow from it."""
        best, played = self._findings.best_at(move), self._best_after(move)
        return Choice(move, played, best) if best and played else None

    def cost_from(self, move: Move) -> Cost | None:
        """Of this move and all that follow it. None if its position is not settled."""
        if not (best := self._findings.best_at(move)):
            return None
        games = self.tree.games
        actual = histogram_of(len(games[answer]) - move.earlier for answer in move.candidates)
        return _in_whole_games(difference(actual, best.histogram), move)

    @cached_property
    def mistakes(self) -> list[Choice]:
        """Worst first."""
        settled = filter(None, self._choices.values())
        wrong = (each for each in settled if each.played.histogram != each.best.histogram)
        return sorted(wrong, key=lambda choice: choice.badness, reverse=True)

    @cached_property
    def unsettled(self) -> list[Move]:
        """The moves whose cost is not known, those with most candidates first."""
        unknown = (move for move, choice in self._choices.items() if choice is None)
        return sorted(unknown, key=lambda move: -len(move.candidates))

    @property
    def gap(self) -> Cost | None:
        """The tree's histogram minus the optimum's."""
        return self.cost_from(self.first)

    @property
    def opener_cost(self) -> Cost | None:
        choice = self.choice(self.first)
        return choice.cost if choice else None

    @property
    def opener_cost_at_least(self) -> Cost | None:
        """A lower bound on the opener's cost, while the optimum is unknown.

        None unless a strategy was found that beats perfect play after this opener.
        """
        found, played = self._findings.best_found, self._best_after(self.first)
        if self.gap is not None or not (found and played):
            return None
        beaten = rank_key(found.histogram) < rank_key(played.histogram)
        return difference(played.histogram, found.histogram) if beaten else None

    @cached_property
    def _choices(self) -> dict[Move, Choice | None]:
        return {move: self.choice(move) for move in self.moves.values()}

    def _best_after(self, move: Move) -> Play | None:
        later = []
        for following in move.next_moves:
            if not (best := self._findings.best_at(following)):
                return None
            later.append(best.histogram)
        wins = int(move.played in move.candidates)
        return Play(move.played, (wins, *map(sum, zip_longest(*later, fillvalue=0))))


def _in_whole_games(cost: Cost, move: Move) -> Cost:
    return (0,) * move.earlier + cost if cost else ()
