"""The histogram objective: the shortest, then the smallest last entry, and so on backwards.

A histogram's score is the number whose digits are its entries, the last entry highest. The
compiled search finds the highest digit, and this module tries each guess that ties for it.
"""

from itertools import count
from typing import NamedTuple

from solver.exact.bounds import FREE_SIZE
from solver.exact.plans import Plan, PlanEach, plan_for_few
from solver.exact.positions import Position
from solver.histograms import Histogram

_DIGIT_BITS = 16
_BASE = 1 << _DIGIT_BITS
# With three guesses left, the last entry and whether the guess is a candidate fix the histogram.
_SHALLOW = 3


class _Scored(NamedTuple):
    score: int
    plan: Plan


class HistogramPlanner:
    every_guess_counts = False

    def __init__(self) -> None:
        self._solved: dict[tuple[bytes, int], _Scored] = {}
        self._floors: dict[tuple[bytes, int], int] = {}

    def score(self, histogram: Histogram) -> int:
        return sum(games * _weight(length) for length, games in enumerate(histogram, start=1))

    def best(self, start: Position, opener: int, plan_each: PlanEach) -> Plan:
        branches = plan_each(self.best_at_any_depth, start.groups(opener))
        return Plan(opener, opener in start, list(filter(None, branches)))

    def best_below(self, start: Position, opener: int, cap: int) -> Plan | None:
        found = self._after(start, opener, cap)
        return found.plan if found else None

    def best_at_any_depth(self, position: Position) -> Plan | None:
        found = self._best(position, _weight(len(position) + 1))
        return found.plan if found else None

    def _best(self, position: Position, cap: int) -> _Scored | None:
        key = position.answers.tobytes(), position.clues
        if key not in self._solved and cap > self._floors.get(key, 0):
            self._floors[key] = cap
            if found := self._search(position, cap):
                self._solved[key] = found
        found = self._solved.get(key)
        return found if found and found.score < cap else None

    def _search(self, position: Position, cap: int) -> _Scored | None:
        if len(position) <= FREE_SIZE:
            return _Scored(self.score((1,) * len(position)), plan_for_few(position))
        for depth in count(_SHALLOW):
            limit = min(_ceil_divide(cap, _weight(depth)), _BASE)
            last_entry = position.cost(depth, limit)
            if last_entry < limit:
                break
            if cap <= _weight(depth + 1):
                return None
        best, cap = None, min(cap, (last_entry + 1) * _weight(depth))
        for guess in position.best_guesses(depth, last_entry, first_only=depth == _SHALLOW):
            if found := self._after(position, guess, cap):
                best, cap = found, found.score
        return best

    def _after(self, position: Position, guess: int, cap: int) -> _Scored | None:
        wins = guess in position
        budget = _ceil_divide(cap - wins, _BASE)  # what the groups' scores must stay below
        groups = position.groups(guess)
        if position.search.hard_mode:  # Near-twins that cannot be finished are quick to find.
            groups.reverse()
        floors = _floors_below(groups, budget)
        if floors is None:
            return None
        total, branches = sum(floors), []
        # Groups with no part in the last entry go first: theirs are the tightest caps.
        for floor, group in sorted(zip(floors, groups, strict=True), key=lambda pair: pair[0] > 0):
            found = self._best(group, budget - (total - floor))
            if found is None:
                return None
            total += found.score - floor
            branches.append(found.plan)
        return _Scored(wins + total * _BASE, Plan(guess, wins, branches))


def _floors_below(groups: list[Position], budget: int) -> list[int] | None:
    """What each group adds to the budget's highest digit, or None if that already spends it."""
    depth = max(_ceil_divide((budget - 1).bit_length(), _DIGIT_BITS), _SHALLOW)
    allowed = _ceil_divide(budget, _weight(depth))
    # In hard mode a group that another guess found hopeless often comes again, and late in line.
    known = [
        group.cost(depth, allowed, deep=False) if group.search.hard_mode else 0 for group in groups
    ]
    allowed -= sum(known)
    floors = []
    for group, floor in zip(groups, known, strict=True):
        if allowed <= 0:
            break
        last_entry = group.cost(depth, allowed + floor)
        allowed -= last_entry - floor
        floors.append(last_entry * _weight(depth))
    return floors if allowed > 0 else None


def _weight(length: int) -> int:
    """What one game of this length adds to a score."""
    return 1 << _DIGIT_BITS * (length - 1)


def _ceil_divide(number: int, divisor: int) -> int:
    return -(-number // divisor)
