"""A tree as its moves: one for each history that can happen."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from solver.feedback import groups_of, is_solved
from solver.trees import Tree


@dataclass(eq=False, slots=True)
class Move:
    candidates: list[str]
    earlier: int  # Guesses made before this one.
    played: str
    # One for each group that the guess leaves unsolved.
    next_moves: list["Move"] = field(default_factory=list)

    @property
    def key(self) -> str:
        return key_of(self.candidates[0], self.earlier)

    def and_later(self) -> Iterator["Move"]:
        waiting = [self]
        while waiting:
            yield (move := waiting.pop())
            waiting += reversed(move.next_moves)


def key_of(first_candidate: str, earlier: int) -> str:
    """Names a position within one tree, and stays short however long its history is."""
    return f"{first_candidate}/{earlier}"


def first_move(tree: Tree) -> Move:
    first = Move(list(tree.games), 0, tree.opener)
    for move in first.and_later():
        turn = move.earlier + 1
        move.next_moves = [
            Move(group, turn, tree.games[group[0]][turn])
            for colours, group in groups_of(move.played, move.candidates).items()
            if not is_solved(colours)
        ]
    return first
