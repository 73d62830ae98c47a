"""Coaching as a child process runs it, for a worker or for the `judge` command. No Django."""

from collections.abc import Callable
from typing import Any

from solver.coaching.findings import Findings, Play
from solver.exact.problems import Problem
from solver.optimum import shipped_optimum
from solver.rules import Rules
from solver.trees import Tree

WORK = f"{__name__}:coach"


def question_about(tree: Tree, rules: Rules, known: Findings) -> dict[str, Any]:
    if optimum := shipped_optimum(rules):
        known.add_strategy(Play.of(optimum), is_optimum=True)
    return {
        "answers": rules.answers,
        "guesses": rules.guesses,
        "hard_mode": rules.hard_mode,
        "tree": tree.to_text(),
        "findings": known.as_json(),
    }


def coach(question: dict[str, Any], answer: Callable[[Any], None]) -> None:
    findings = Findings.from_json(question["findings"])
    answer(findings.as_json())
    # Imported here, so that only the child process loads numba.
    from solver.coaching.search import settle

    problem = Problem(
        question["answers"],
        question["guesses"],
        hard_mode=question["hard_mode"],
        memo_bytes=question.get("memo_bytes"),
    )
    settle(problem, Tree.from_text(question["tree"]), findings, lambda: answer(findings.as_json()))
