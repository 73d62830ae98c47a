"""A good tree, found quickly and in little more memory than the table. It proves nothing."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from solver.exact.problems import Problem
from solver.feedback import History
from solver.table import Table, feedback_table
from solver.trees import Tree, walk

_CODES_AT_ONCE = 1 << 22


def greedy_tree(problem: Problem) -> Tree:
    """Each guess makes the most groups. In hard mode it is a candidate, which always obeys."""
    others = () if problem.hard_mode else sorted(set(problem.guesses) - set(problem.answers))
    words = (*problem.answers, *others)
    table = feedback_table(words, problem.answers)
    number_of = {answer: number for number, answer in enumerate(problem.answers)}

    def most_groups(_history: History, candidates: Sequence[str]) -> str:
        if len(candidates) <= 2:
            return candidates[0]
        columns = np.array([number_of[word] for word in candidates])
        # Candidates come first, so that they win ties.
        rows = columns if problem.hard_mode else np.concatenate([columns, np.arange(len(words))])
        return words[int(rows[_group_counts(table, rows, columns).argmax()])]

    return Tree.of(walk(most_groups, problem.answers))


def _group_counts(
    table: Table, rows: NDArray[np.intp], columns: NDArray[np.intp]
) -> NDArray[np.intp]:
    counts = []
    for some_rows in np.array_split(rows, len(rows) * len(columns) // _CODES_AT_ONCE + 1):
        codes = np.sort(table[np.ix_(some_rows, columns)], kind="stable")
        counts.append(1 + np.count_nonzero(np.diff(codes), axis=1))
    return np.concatenate(counts)
