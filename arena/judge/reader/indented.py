"""Indented trees, in which a line takes its first guesses from a line above it."""

import re
from collections import Counter
from typing import NamedTuple

from arena.judge.reader.sifting import Row
from arena.judge.reader.tokens import Line
from arena.judge.reader.written_trees import too_deep
from solver.trees import Game

# Spaces, or the branches that tree-drawing tools put in their place.
_INDENT = re.compile(r"[\s|\u2500-\u257f]*")


class _Node(NamedTuple):
    line: Line
    indent: int
    inherited: Game


def is_indented(lines: list[Line]) -> bool:
    """Most lines are indented, and they do not all begin with the opener."""
    first_words = Counter(line.words[0].text for line in lines if line.words)
    most = first_words.total() / 2
    indents = [_indent(line) for line in lines if line.words]
    return (
        len(set(indents)) > 1
        and sum(map(bool, indents)) > most
        and max(first_words.values()) <= most
    )


def indented_rows(lines: list[Line], max_levels: int) -> list[Row]:
    """One row for each line that ends a branch."""
    rows: dict[int, Row] = {}
    above: list[_Node] = []
    for line in filter(_is_part_of_tree, lines):
        indent = _indent(line)
        while above and above[-1].indent >= indent:
            above.pop()
        inherited = _inheritance(above[-1], indent) if above else ()
        guesses = (*inherited, *(word.text for word in line.words))
        if len(guesses) > max_levels or len(above) > max_levels:
            raise too_deep(max_levels)
        parents = tuple(node.line for node in above)
        if parents and (parent := rows.get(parents[-1].number)) and parent.guesses == inherited:
            del rows[parents[-1].number]
        if guesses:
            rows[line.number] = Row(line, guesses, parents)
        above.append(_Node(line, indent, inherited))
    return list(rows.values())


def _is_part_of_tree(line: Line) -> bool:
    """False for prose, but true for a line with a misspelt guess, so that the error is reported."""
    has_colours = "c" in line.marks or "0" in line.marks
    return line.is_plain or (has_colours and _indent(line) > 0)


def _inheritance(parent: _Node, indent: int) -> Game:
    """The guesses that a line takes from its parent: those to the left of its own indent.

    If there are none, as in an outline with one guess a line, it takes the parent's first.
    """
    words = parent.line.words
    taken = [word for word in words if word.column < indent] or words[:1]
    return (*parent.inherited, *(word.text for word in taken))


def _indent(line: Line) -> int:
    match = _INDENT.match(line.text)
    return match.end() if match else 0
