"""What was typed, as a problem for the search, or a sentence that says why it is none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from arena.judge import verify_tree
from solver.exact.problems import BadProblem, IllegalOpener, Objective, Problem
from solver.explorer import ExplorerFault, check_some_answer_fits, read_history
from solver.feedback import History, is_solved
from solver.library.results import Result
from solver.rules import Rules
from solver.trees import Tree
from solver.wordlist import WordList
from solver.words import MAX_ATTEMPTS


@dataclass(frozen=True)
class Question:
    words: WordList
    history: History
    problem: Problem

    @classmethod
    def read(
        cls,
        rules: Rules,
        objective: Objective,
        rows: Sequence[str],
        typed_opener: str | None,
        top: int = 1,
    ) -> Self:
        """Raises BadProblem. As in `hint`, the rules bind the guesses to come, not the rows."""
        words = rules.words
        history = _unfinished_history(rows, words)
        opener = None if typed_opener is None else words.spell(typed_opener)
        try:
            problem = Problem.under(rules, objective, opener, history)
        except IllegalOpener as fault:
            raise BadProblem(_opener_refusal(fault, rules)) from None
        return cls(words, history, replace(problem, top=top))

    def whole_games(self, continuation: Tree) -> Tree:
        """The search's tree, once the judge has replayed it, with the rows before each game."""
        problem = self.problem
        verify_tree(continuation, problem.answers, problem.guesses, hard_mode=problem.hard_mode)
        return Result(continuation, played=tuple(guess for guess, _ in self.history)).tree


def _unfinished_history(rows: Sequence[str], words: WordList) -> History:
    if len(rows) > MAX_ATTEMPTS:
        raise BadProblem(f"A game has at most {MAX_ATTEMPTS} rows, and you gave {len(rows)}.")
    try:
        history = read_history(rows, words=words)
        check_some_answer_fits(history, words=words)
    except ExplorerFault as fault:
        raise BadProblem(fault.message) from None
    for row, (guess, colours) in enumerate(history, start=1):
        if is_solved(colours):
            shown = words.capitals(guess)
            raise BadProblem(f"Row {row} already finds {shown}, so there is nothing to solve.")
    return history


def _opener_refusal(fault: IllegalOpener, rules: Rules) -> str:
    words, opener = rules.words, fault.opener
    if words.allows(opener, rules.rulebook):
        return str(fault)
    advice = "--rules classic allows it." if words.allows(opener) else fault
    if words.allows(opener) and rules.hard_mode:
        advice = "It is in the list of --rules classic."
    return f"The opener {words.capitals(opener)!r} is not among the guesses. {advice}"
