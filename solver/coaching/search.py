"""Proves the best play from each position of a tree."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import groupby

from solver.coaching.findings import Findings, Play
from solver.coaching.moves import Move, first_move
from solver.exact.histogram_planner import HistogramPlanner
from solver.exact.positions import Position
from solver.exact.problems import Problem, Progress
from solver.exact.proof import solve, start_of
from solver.histograms import histogram_of
from solver.trees import Tree


def settle(
    problem: Problem, tree: Tree, findings: Findings, on_news: Callable[[], None] = lambda: None
) -> None:
    """Fill in what `findings` lacks, on one thread. It stays valid if the run is stopped.

    Small positions go first. They are quick, and a move's cost needs the positions after it, so a
    run that is cut short has the costs of as many moves as possible. The opening position is last.
    """
    first = first_move(tree)
    # Outside hard mode, the position after a guess that rules out nothing equals the opening one,
    # so it needs no search of its own.
    still_at_start = [
        move
        for move in first.and_later()
        if move.earlier and not problem.hard_mode and move.candidates == first.candidates
    ]
    _settle_later_moves(problem, first, set(still_at_start), findings, on_news)
    optimum = findings.best_at(first) or _search_for_the_optimum(problem, findings, on_news)
    findings.proven |= {move.key: optimum for move in still_at_start}
    on_news()


def _settle_later_moves(
    problem: Problem,
    first: Move,
    left_out: set[Move],
    findings: Findings,
    on_news: Callable[[], None],
) -> None:
    # Naming the opener keeps the memo small.
    start, planner = start_of(replace(problem, opener=first.played)), HistogramPlanner()
    words = start.scope.lexicon.words
    unsettled = [
        (move, position)
        for move, position in _later_positions(first, start)
        if move not in left_out and not findings.best_at(move)
    ]
    unsettled.sort(key=lambda pair: len(pair[1]))
    for _, of_one_size in groupby(unsettled, key=lambda pair: len(pair[1])):
        for move, position in of_one_size:
            plan = planner.best_at_any_depth(position)
            assert plan, "Guessing the candidates in turn always finishes."
            histogram = histogram_of(map(len, plan.games()))
            findings.proven[move.key] = Play(words[plan.guess], histogram)
        on_news()


def _later_positions(first: Move, start: Position) -> Iterator[tuple[Move, Position]]:
    numbers = {word: number for number, word in enumerate(start.scope.lexicon.words)}
    waiting = [(first, start)]
    while waiting:
        move, position = waiting.pop()
        by_answer = {numbers[each.candidates[0]]: each for each in move.next_moves}
        for group in position.groups(numbers[move.played]):
            if len(group) > 1:
                waiting.append((by_answer[int(group.answers.min())], group))
                yield waiting[-1]


def _search_for_the_optimum(
    problem: Problem, findings: Findings, on_news: Callable[[], None]
) -> Play:
    progress = Progress()

    def note(*_: float) -> None:
        if progress.best and findings.add_strategy(Play.of(progress.best), is_optimum=False):
            on_news()

    solve(problem, progress, 1, note)
    assert progress.best
    findings.add_strategy(optimum := Play.of(progress.best), is_optimum=progress.proven)
    return optimum
