"""Tells the games in a file from its titles and notes, which may hold words of the same length.

A line that might be a wrong game is kept, so that it is refused with its number.
"""

import re
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from arena.judge.progress import Progress
from arena.judge.reader.tokens import Line
from solver.trees import Game
from solver.wordlist import WordList

_HEADING = re.compile(
    "chain|count|depth|fifth|final|first|guess|index|moves|round|route|score|sixth|steps|third|"
    "total|tries|turns|words|"
    "game|last|line|move|path|step|turn|word|answer|fourth|length|number|result|second|secret|"
    "target|answers|attempt|colours|guesses|pattern|attempts|feedback|sequence|solution"
)
_USUAL_SHARE = 0.01


class Row(NamedTuple):
    line: Line
    guesses: Game
    parents: tuple[Line, ...] = ()  # The lines that it takes guesses from.


@dataclass(frozen=True, slots=True)
class _Body:
    """The rows that are games beyond doubt: they start with the opener and look like the rest."""

    words: WordList
    opener: str
    usual_marks: set[frozenset[str]]
    answers: set[str]
    lines: range

    def takes(self, row: Row) -> bool:
        line, guesses = row.line, row.guesses
        opens = guesses[0] == self.opener
        inside = line.number in self.lines
        looks_usual = line.marks in self.usual_marks
        wanted = self.words.is_answer(guesses[-1]) and guesses[-1] not in self.answers
        if opens and (wanted or (inside and line.is_plain)):
            return True
        if len(guesses) == 1:
            return inside and wanted
        are_words = all(map(self.words.allows, guesses))
        if all(map(_HEADING.fullmatch, guesses)) or not (opens or are_words):
            return False
        # Words with nothing but spaces between them could be any sentence.
        return looks_usual and (inside or wanted or bool(line.marks - {" "}))


def games_among(rows: list[Row], words: WordList, progress: Progress) -> list[Row]:
    plain = [row for row in rows if row.line.is_plain]
    if not plain:
        return []
    [(opener, _)] = Counter(row.guesses[0] for row in plain).most_common(1)
    # A lone word may be a title.
    opening = [row for row in plain if row.guesses[0] == opener and len(row.guesses) > 1]
    counts = Counter(row.line.marks for row in opening)
    usual = {marks for marks, count in counts.items() if count >= len(opening) * _USUAL_SHARE}
    sure = {row.line.number: row for row in opening if row.line.marks in usual}
    lines = range(min(sure, default=0), max(sure, default=0))
    body = _Body(words, opener, usual, {row.guesses[-1] for row in sure.values()}, lines)
    return [row for row in progress.beating(rows) if row.line.number in sure or body.takes(row)]
