"""The narrow search as Python sees it: one group of an opener in, its games out."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from solver.exact.bounds import FREE_SIZE, Search
from solver.exact.clues import NO_CLUES, clues_of
from solver.exact.lanes import LANES
from solver.exact.narrow import NO_CAP, Narrow, best_guess
from solver.exact.positions import Stopped
from solver.exact.problems import Objective, Problem
from solver.exact.shortlist import LISTED_PER_TRY, Forecast, Ranks
from solver.exact.views import Lexicon, Numbers
from solver.trees import Game

Group = tuple[Numbers, int]  # its answers and its clues

_MAX_MEMO_SLOTS_LOG2 = 22
# Times the width squared, this bounds a group's work. Without it, a deep tree such as hard mode's
# would cost the width to the power of its depth.
_SETS_PER_ANSWER = 4
# In quarters of a guess, for each pair of near-twins that a guess leaves together.
_TWIN_COST = 2


class NarrowSearch:
    """What all narrow searches of one problem share."""

    def __init__(self, problem: Problem, lexicon: Lexicon, stop: NDArray[np.bool_]) -> None:
        self._problem, self._lexicon, self._stop = problem, lexicon, stop
        self._families = _families_of(lexicon.letters[: len(problem.answers)])
        self._group_costs = _group_costs(problem)

    def groups_after(self, opener: str) -> list[Group]:
        by_family = self._families.argsort(kind="stable").astype(np.uint32)
        guess = self._lexicon.words.index(opener)
        return _groups(self._lexicon, self._problem.hard_mode, guess, by_family)

    def weights(self, last_safe_turn: int) -> Ranks:
        """What a game of each length costs. One that is too long outweighs a thousand others.

        By the histogram, so does each of the last two safe lengths, beside the one before it.
        """
        lengths = np.arange(len(self._problem.answers) + 5)
        if self._problem.objective is Objective.HISTOGRAM:
            steps, first_bits, top = lengths - last_safe_turn + 2, 0, 4
        else:
            steps, first_bits, top = lengths - last_safe_turn, 10, 2
        rising = np.where(steps > 0, 1 << first_bits + 10 * steps.clip(0, top), 0)
        # Past the top step they grow only in proportion, so that a sum still fits 64 bits.
        weights: Ranks = lengths + rising * (1 + (steps - top).clip(0))
        return weights

    def games_below(self, cap: int, group: Group, last_safe_turn: int, width: int) -> list[Game]:
        """The group's games after the opener. Empty if no tree was found that costs less."""
        answers, clues = group
        weights = self.weights(last_safe_turn)
        if cap <= weights[2] + (len(answers) - 1) * weights[3]:
            return []
        if len(answers) <= FREE_SIZE:
            return list(_in_turn(self._lexicon, answers))
        sets = _SETS_PER_ANSWER * len(answers) * width**2
        slots_log2 = min(sets.bit_length(), _MAX_MEMO_SLOTS_LOG2)
        memo = np.zeros((1 << slots_log2, 2), np.int64)
        search = Search(True, self._problem.hard_mode, memo, self._stop)
        forecast = Forecast(self._group_costs, _TWIN_COST, self._families[answers])
        narrow = Narrow(search, forecast, weights, last_safe_turn, width, np.array([sets]))
        tree = _GroupTree(self._lexicon, narrow, group)
        if tree.best(answers, clues, 2, cap)[0] >= cap:
            return []
        games = list(tree.games(answers, clues, 2))
        # What the memo had lost was searched again, and may have come out worse.
        return games if weights[[len(game) + 1 for game in games]].sum() < cap else []


class _GroupTree:
    def __init__(self, lexicon: Lexicon, narrow: Narrow, group: Group) -> None:
        self._lexicon, self._narrow = lexicon, narrow
        answers, size = group[0], len(group[0])
        view, self._guesses = lexicon.view_of(*group)
        # Each level of the search has fewer words than the one above it, so `size` bounds them.
        listed = 2 * (size + min(LISTED_PER_TRY * narrow.width, len(view.codes)))
        ranks = np.empty(size * listed, np.int64)
        last_level = 2 * (len(view.codes) + size + LANES + view.code_count)
        scratch = np.empty(2 * size * size + last_level, np.uint32)
        self._search = partial(best_guess, narrow, view, ranks=ranks, scratch=scratch)
        self._place_of = np.empty(lexicon.table.shape[1], np.uint32)
        self._place_of[answers] = np.arange(size)

    def best(self, answers: Numbers, clues: int, turn: int, cap: int) -> tuple[int, int]:
        """The cost of the best tree found, and its guess."""
        cost, place = self._search(self._place_of[answers], clues, turn, cap)
        if self._narrow.search.stop[0]:
            raise Stopped
        return cost, int(self._guesses[place])

    def games(self, answers: Numbers, clues: int, turn: int) -> Iterator[Game]:
        if len(answers) <= FREE_SIZE:
            yield from _in_turn(self._lexicon, answers)
            return
        _, guess = self.best(answers, clues, turn, NO_CAP)
        word = self._lexicon.words[guess]
        if guess in answers:
            yield (word,)
        for group, later in _groups(self._lexicon, self._narrow.search.hard_mode, guess, answers):
            yield from ((word, *game) for game in self.games(group, later, turn + 1))


def _in_turn(lexicon: Lexicon, answers: Numbers) -> Iterator[Game]:
    words = tuple(lexicon.words[answer] for answer in answers.tolist())
    return (words[: count + 1] for count in range(len(words)))


def _groups(lexicon: Lexicon, hard_mode: bool, guess: int, answers: Numbers) -> list[Group]:
    """What the guess leaves unsolved, largest first, each in its old order and with its clues."""
    codes = lexicon.table[guess][answers]
    groups = [
        (answers[codes == code], clues_of(lexicon.letters[guess], code) if hard_mode else NO_CLUES)
        for code in set(codes.tolist()) - {lexicon.solved_code}
    ]
    return sorted(groups, key=lambda group: -len(group[0]))


def _group_costs(problem: Problem) -> Ranks:
    """In quarters of a guess: 2n - 1 guesses at best, and more as a group grows.

    The histogram cares most for its last entry, which the large groups fill.
    """
    sizes = np.arange(len(problem.answers) + 1)
    growth = 4 if problem.objective is Objective.HISTOGRAM else 1
    costs: Ranks = 4 * (2 * sizes - 1) + growth * sizes * np.log2(np.maximum(sizes / 2, 1))
    return costs.round().astype(np.int64)


def _families_of(letters: NDArray[np.uint8]) -> Numbers:
    """Each word's family: the largest set of words that differ from it in one same place."""
    numbers, sizes = [], []
    for place in range(letters.shape[1]):
        others = np.delete(letters, place, axis=1)
        _, number, size = np.unique(others, axis=0, return_inverse=True, return_counts=True)
        numbers.append(number.ravel() * letters.shape[1] + place)
        sizes.append(size[number.ravel()])
    families: Numbers = np.choose(np.argmax(sizes, axis=0), numbers).astype(np.uint32)
    return families
