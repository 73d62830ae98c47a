"""The review's bot as docs/review.md defines it. It shares only the rules with the real one."""

from fractions import Fraction
from functools import cache
from math import prod

from solver.feedback import SOLVED, groups_of
from solver.hard_mode import hard_mode_fault


class PlainBot:
    """Works in scores: the turn on which a game is won, or one more than `turns` for a loss."""

    def __init__(self, guesses, hard_mode, turns=6):
        self.guesses, self.hard_mode, self.turns = guesses, hard_mode, turns
        self._remembered_pick = cache(self._pick)

    def pick(self, history, candidates):
        return self._remembered_pick(tuple(history), tuple(candidates))

    def _pick(self, history, candidates):
        words = list(candidates)
        if len(history) + 1 < self.turns and len(candidates) > 2:
            words += [
                w for w in self.guesses if not (self.hard_mode and hard_mode_fault(history, w))
            ]

        crowding = {}
        for word in words:
            groups = groups_of(word, candidates).values()
            if len(groups) == len(candidates):  # No later word can do better.
                return word
            crowding[word] = prod(len(group) ** len(group) for group in groups)
        return min(crowding, key=crowding.get)

    def mean_score(self, history, candidates, first=None):
        if history and history[-1][1] == SOLVED:
            return Fraction(len(history))
        if len(history) == self.turns:
            return Fraction(self.turns + 1)
        guess = first or self.pick(history, candidates)
        return sum(
            Fraction(len(group), len(candidates))
            * self.mean_score([*history, (guess, colours)], group)
            for colours, group in groups_of(guess, candidates).items()
        )
