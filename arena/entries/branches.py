"""One position of a stored tree, and where each feedback leads from it."""

from collections.abc import Sequence
from dataclasses import dataclass

from solver.coaching.moves import key_of
from solver.feedback import History, groups_of, is_solved
from solver.trees import Game, Tree

PATH_SEPARATOR = "-"


@dataclass(frozen=True)
class Branch:
    feedback: str
    path: str
    candidates: int
    worst: int
    # The next guess; or, with one candidate left, all of them to the end of that game.
    guesses: Game
    key: str = ""  # The coach's name for the position that it leads to.


@dataclass(frozen=True)
class Position:
    history: History
    guess: str
    candidates: int
    branches: list[Branch]
    key: str = ""


def position_after(tree: Tree, path: str) -> Position | None:
    """`path` is the feedback so far, like `BBYBB-GBBBY`. None if no game gets there."""
    history: list[tuple[str, str]] = []
    candidates = list(tree.games)
    steps = path.split(PATH_SEPARATOR) if path else []
    for colours in steps:
        guess = tree.games[candidates[0]][len(history)]
        candidates = groups_of(guess, candidates).get(colours, [])
        if not candidates or is_solved(colours):
            return None
        history.append((guess, colours))
    guess = tree.games[candidates[0]][len(history)]
    groups = sorted(groups_of(guess, candidates).items(), key=lambda item: (-len(item[1]), item[0]))
    branches = [_branch(tree, [*steps, colours], group) for colours, group in groups]
    return Position(history, guess, len(candidates), branches, key_of(candidates[0], len(steps)))


def _branch(tree: Tree, steps: Sequence[str], group: Sequence[str]) -> Branch:
    still_to_come = tree.games[group[0]][len(steps) :]
    return Branch(
        feedback=steps[-1],
        path=PATH_SEPARATOR.join(steps),
        candidates=len(group),
        worst=max(len(tree.games[answer]) for answer in group),
        guesses=still_to_come if len(group) == 1 else still_to_come[:1],
        key=key_of(group[0], len(steps)),
    )
