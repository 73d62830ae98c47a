"""One strategy, written out in each format that the reader takes."""

import json
from functools import partial

from solver.feedback import groups_of, history_of, is_solved
from solver.trees import Tree, walk
from solver.words import ANSWERS


def strategy(history, candidates):
    return candidates[len(candidates) // 2] if history else "salet"


TREE = Tree.of(walk(strategy))
GAMES = list(TREE.games.values())


def paint(colours, palette):
    return "".join(palette["BYG".index(colour)] for colour in colours)


def lines(write, games=None):
    return "".join(write(game) + "\n" for game in (GAMES if games is None else games))


def coloured(palette, joint=" ", separator=" "):
    return lines(
        lambda game: separator.join(
            f"{guess}{joint}{paint(colours, palette)}"
            for guess, colours in history_of(game, game[-1])
        )
    )


def fold(node, leaf, candidates=None, history=()):
    candidates = candidates or ANSWERS
    guess = strategy(history, candidates)
    if [guess] == candidates:
        return leaf(guess)
    groups = sorted(groups_of(guess, candidates).items())
    return node(
        guess,
        {
            colours: leaf(guess) if is_solved(colours) else fold(node, leaf, group, [guess])
            for colours, group in groups
        },
    )


def indented():
    """Each line leaves blank what it shares with the line above."""
    rows, above = [], []
    for history in sorted(map(TREE.replay, ANSWERS)):
        cells = [cell for n, turn in enumerate(history, 1) for cell in (turn[0], f"{turn[1]}{n}")]
        shared = next(n for n, cell in enumerate(cells) if above[n : n + 1] != [cell])
        rows.append(" ".join([*(" " * len(cell) for cell in cells[:shared]), *cells[shared:]]))
        above = cells
    return "\n".join(rows) + "\n"


def outline(step="  ", wins=True):
    def node(guess, groups):
        rows = [guess]
        for colours, (first, *rest) in groups.items():
            if not is_solved(colours) or wins:
                rows += [f"{step}{colours}: {first}", *(step + row for row in rest)]
        return rows

    return "\n".join(fold(node, lambda guess: [guess])) + "\n"


def by_guess_key(guess, groups):
    branches = {paint(colours, "012"): branch for colours, branch in groups.items()}
    return {"guess": guess, "map": branches, "depth": 1, "ranking": {"counts": [1, 2]}}


def as_children(guess, groups):
    children = [{"pattern": key, **branch} for key, branch in groups.items() if not is_solved(key)]
    return {"word": guess, "candidates": ["aback", "abase"], "children": children}


def nested(node=by_guess_key, leaf=str, **options):
    return json.dumps(fold(node, leaf), **options)


def commas(games=None):
    return lines(",".join, games)


FORMATS = {
    "commas": commas,
    **{
        f"separated by {separator!r}": partial(lines, separator.join)
        for separator in (" ", "\t", ";", ", ", " | ", " -> ", " → ", "/", "-", "_")
    },
    "letters": partial(coloured, "BYG"),
    "small letters": partial(coloured, "xyg", ":", ","),
    "digits": partial(coloured, "012", ",", ","),
    "symbols": partial(coloured, "-?#"),
    "letters and dots": partial(coloured, ".yG"),
    "emoji": partial(coloured, ("⬛\ufe0f", "🟨", "🟩"), ""),
    "counts": partial(lines, lambda game: f"{len(game)},{','.join(game)},{len(game)}"),
    "counts in words": partial(lines, lambda game: f"{' '.join(game)} ({len(game)} guesses)"),
    "tries": partial(lines, lambda game: f"{' '.join(game)} in {len(game)} tries"),
    "quotes": partial(lines, lambda game: ",".join(f'"{word}"' for word in game)),
    "padded cells": partial(lines, lambda game: ",".join(game) + "," * (9 - len(game))),
    "comments": partial(lines, lambda game: ",".join(game) + "  # found after a while"),
    "label": partial(lines, lambda game: f"{game[-1]}: {', '.join(game)}"),
    "label, no last guess": partial(lines, lambda game: f"{game[-1]}: {' '.join(game[:-1])}"),
    "named label": partial(lines, lambda game: f"answer: {game[-1]} guesses: {' '.join(game)}"),
    "five-letter label": partial(lines, lambda game: f"Round 1: {' '.join(game)}"),
    "label at the end": partial(lines, lambda game: f"{' '.join(game)} answer: {game[-1]}"),
    "indented": indented,
    "outline": outline,
    "outline by tabs, no wins": partial(outline, "\t", wins=False),
    "outline with bars": partial(outline, "│  "),
    "nested": nested,
    "nested over lines": partial(nested, indent=2),
    "nested in JavaScript": lambda: f"export default {nested()};",
    "nested in Python": lambda: f"TREE = {fold(by_guess_key, str)!r}",
    "nested by word": partial(nested, lambda guess, groups: {guess: groups}, lambda w: {w: {}}),
    "nested lists": partial(nested, lambda guess, groups: [guess, groups], lambda word: [word]),
    "nested children": partial(nested, as_children, lambda word: {"word": word}),
    "JSON games": lambda: json.dumps({"author": "crane", "games": GAMES}),
    "JSON by answer": lambda: json.dumps(TREE.games, indent=1),
    "JSON lines": partial(lines, lambda game: json.dumps({"answer": game[-1], "guesses": game})),
}
