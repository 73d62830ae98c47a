"""The mean objective: the fewest guesses in total, within six, or as few more as the lists need."""

from functools import partial
from itertools import count

from solver.exact.bounds import FREE_SIZE, NEVER
from solver.exact.plans import Plan, PlanEach, plan_for_few
from solver.exact.positions import Position
from solver.histograms import Histogram, histogram_of, total_guesses
from solver.words import MAX_ATTEMPTS

# The search takes a pair as free, which needs two guesses after the opener.
_LEAST_SEARCHED_DEPTH = 3


class MeanPlanner:
    every_guess_counts = True

    def __init__(self, turns: int = MAX_ATTEMPTS) -> None:
        self._turns = turns
        self._least_depth = max(turns, _LEAST_SEARCHED_DEPTH)

    def score(self, histogram: Histogram) -> int:
        return max(len(histogram), self._turns) * NEVER + total_guesses(histogram)

    def best(self, start: Position, opener: int, plan_each: PlanEach) -> Plan:
        groups = start.groups(opener)
        depths = count(self._least_depth)
        while True:
            branches = list(filter(None, plan_each(partial(_plan, next(depths) - 1), groups)))
            if len(branches) == len(groups):
                return Plan(opener, opener in start, branches)

    def best_below(self, start: Position, opener: int, cap: int) -> Plan | None:
        groups = start.groups(opener)
        if all(len(group) == 1 for group in groups):
            plan = Plan(opener, opener in start, list(map(plan_for_few, groups)))
            return plan if self.score(histogram_of(map(len, plan.games()))) < cap else None
        at_best = len(start) + sum(2 * len(group) - 1 for group in groups)
        for depth in range(self._least_depth, cap // NEVER + 1):
            if _cost_less_than(groups, depth - 1, min(cap - depth * NEVER - at_best, NEVER)):
                return _follow(start, opener, groups, depth)
        return None


def _cost_less_than(groups: list[Position], left: int, slack: int) -> bool:
    """Bounds every group before it solves any, and solves the largest last, with least slack."""
    floors = []
    for group in groups:
        if slack <= 0:
            return False
        floors.append(group.cost(left, slack, deep=False))
        slack -= floors[-1]
    for group, floor in zip(reversed(groups), reversed(floors), strict=True):
        if slack <= 0:
            return False
        slack -= group.cost(left, slack + floor) - floor
    return slack > 0


def _plan(left: int, position: Position) -> Plan | None:
    if len(position) <= FREE_SIZE:
        return plan_for_few(position)
    cost = position.cost(left, NEVER)
    if cost == NEVER:
        return None
    [guess] = position.best_guesses(left, cost, first_only=True)
    return _follow(position, guess, position.groups(guess), left)


def _follow(position: Position, guess: int, groups: list[Position], left: int) -> Plan:
    branches = [_plan(left - 1, group) for group in groups]
    return Plan(guess, guess in position, list(filter(None, branches)))
