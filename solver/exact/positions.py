"""A set of candidates as Python sees it: the compiled search behind a few methods."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

import numpy as np

from solver.exact.bounds import FREE_SIZE, Search
from solver.exact.clues import NO_CLUES, clues_of
from solver.exact.search import cost_of, find_best_guesses, new_scratch
from solver.exact.views import Lexicon, Numbers, View, crowding_in

# A smaller group of an opener is settled before a view of its own would have paid off.
_OWN_VIEW_SIZE = 24
# Clues leave few guesses, so the view is quicker to make and saves more.
_OWN_BOUND_VIEW_SIZE = 7


class Stopped(Exception):
    """The search was told to stop, so the work in hand proves nothing."""


@dataclass
class Scope:
    """The answers that a view is made for. It is built when first needed, which may be never."""

    lexicon: Lexicon
    answers: Numbers
    clues: int = NO_CLUES
    _built: tuple[View, Numbers] | None = None
    _crowding: Numbers | None = None

    def view_and_guesses(self) -> tuple[View, Numbers]:
        if self._built is None:
            self._built = self.lexicon.view_of(self.answers, self.clues)
        return self._built

    def crowded_first(self, words: Numbers) -> Numbers:
        """A count of clashes stops at its cap, which words that are hard to part reach soonest."""
        if self._crowding is None:
            self._crowding = crowding_in(self.view_and_guesses()[0])
        return words[self._crowding[words].argsort(kind="stable")[::-1]]


@dataclass(slots=True)
class Position:
    """Candidates, by their places in a scope. Guesses go by their numbers in the lexicon."""

    search: Search
    scope: Scope
    words: Numbers
    clues: int = NO_CLUES
    # The same words in the opener's scope, where a quick bound needs no view of their own.
    outer: "Position | None" = None

    @classmethod
    def of(cls, search: Search, lexicon: Lexicon, answers: Numbers, clues: int = NO_CLUES) -> Self:
        words = np.arange(len(answers), dtype=np.uint32)
        return cls(search, Scope(lexicon, answers, clues), words, clues)

    def __len__(self) -> int:
        return len(self.words)

    def __contains__(self, guess: int) -> bool:
        return guess in self.answers

    @property
    def answers(self) -> Numbers:
        return self.scope.answers[self.words]

    def groups(self, guess: int) -> list[Self]:
        """The groups that the guess leaves unsolved, largest first."""
        codes = self.scope.lexicon.table[guess][self.answers]
        order = codes.argsort(kind="stable")
        words, start, groups = self.words[order], 0, []
        for code, size in Counter(codes[order].tolist()).items():
            if code != self.scope.lexicon.solved_code:
                groups.append(self._group(guess, code, words[start : start + size]))
            start += size
        return sorted(groups, key=len, reverse=True)

    def _group(self, guess: int, code: int, words: Numbers) -> Self:
        lexicon = self.scope.lexicon
        binds = self.search.hard_mode and len(words) > FREE_SIZE
        clues = clues_of(lexicon.letters[guess], code) if binds else NO_CLUES
        group = type(self)(self.search, self.scope, words, clues)
        least = _OWN_BOUND_VIEW_SIZE if clues else _OWN_VIEW_SIZE
        if len(words) >= least and len(self) == lexicon.table.shape[1]:
            outer, group = group, self.of(self.search, lexicon, group.answers, clues)
            group.outer = outer
        return group

    def cost(self, left: int, cap: int, *, deep: bool = True) -> int:
        """What `bounds` defines, or `cap` if that is less. Unless `deep`, a quick lower bound."""
        if len(self) <= FREE_SIZE:
            return 0
        if self.outer and not deep and not (self.clues and self.search.every_guess_counts):
            return self.outer.cost(left, cap, deep=False)
        view, _ = self.scope.view_and_guesses()
        scratch = new_scratch(view, left)
        words = self.scope.crowded_first(self.words) if deep else self.words
        cost = cost_of(self.search, view, words, self.clues, left, cap, deep, scratch)
        self._raise_if_stopped()
        return cost

    def best_guesses(self, left: int, cost: int, *, first_only: bool = False) -> list[int]:
        """The guesses that reach the position's cost, in a fixed order with candidates first."""
        view, guesses = self.scope.view_and_guesses()
        found = np.empty(1 if first_only else len(self) + len(guesses), np.uint32)
        scratch = new_scratch(view, left)
        count = find_best_guesses(
            self.search, view, self.words, self.clues, left, cost, found, scratch
        )
        self._raise_if_stopped()
        return list(dict.fromkeys(guesses[found[:count]].tolist()))

    def _raise_if_stopped(self) -> None:
        if self.search.stop[0]:
            raise Stopped
