"""Picks the words out of a line, from among colours, counts, quotes and separators."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from solver.wordlist import ORIGINAL, WordList
from solver.words import WORD_LENGTH

_LETTERS = re.compile(r"[^\W\d_]+")
# A # is also a colour in some files, but never one that stands alone before a word.
_COMMENT = re.compile(r"(?:^|\s)(?:#|//) ?[^\W\d_]")
# Five-letter words in places where they are labels: "round 12:", "moves:", "in 4 tries".
_LABEL = re.compile(
    r"\b(?:round|guess) ?\d{1,4}:|\b(?:words|moves|steps|turns|tries)[:=] "
    r"|\b\d{1,2} (?:moves|steps|turns|tries)\)?$"
)
# Labels that pass for words in a list of another length. They can be answers too, so they are
# labels only in a file that uses them so on most of its lines.
_OTHER_LABELS = (
    *("game", "line", "move", "path", "step", "turn", "word"),
    *("answer", "length", "number", "puzzle", "result", "secret", "solved", "target"),
    *("attempt", "guesses", "history", "attempts", "sequence", "solution"),
)
_AS_A_LABEL = r"""\b{0}(?:["']?[:=](?=[\s"'\[])| ?\d{{1,5}}:| in\b)|(?<=\d ){0}(?<=s)\b"""
_DIGITS = re.compile(r"\d")
# Initials for feedback: green, yellow and the many names of grey; correct, present, absent;
# correct, misplaced, wrong; hit, present, miss; right, misplaced, wrong.
_COLOUR_ALPHABETS = tuple(
    map(frozenset, ("gyb", "gyx", "gyw", "gyr", "gyn", "gyk", "gyo", "cpa", "cmw", "hpm", "rmw"))
)


class Word(NamedTuple):
    text: str
    column: int


class Line(NamedTuple):
    number: int
    text: str
    words: tuple[Word, ...]  # Every run of letters that is not colours, whatever its length.
    marks: frozenset[str]  # The other characters, with 0 for any digit and c for colours.
    word_length: int = WORD_LENGTH  # That of the list.

    @property
    def is_plain(self) -> bool:
        return all(len(word.text) == self.word_length for word in self.words)


def blank_labels(texts: Sequence[str], length: int) -> Sequence[str]:
    """The lines, with spaces for a label of that length which most of them have."""
    for label in (label for label in _OTHER_LABELS if len(label) == length):
        pattern = re.compile(_AS_A_LABEL.format(label), re.IGNORECASE)
        if sum(map(bool, map(pattern.search, texts))) > max(1, len(texts) / 2):
            texts = [pattern.sub(_as_spaces, text) for text in texts]
    return texts


def parse_line(number: int, text: str, word_list: WordList = ORIGINAL) -> Line:
    content = _COMMENT.split(word_list.alphabet.small(text), maxsplit=1)[0].rstrip()
    content = _LABEL.sub(_as_spaces, content)
    runs = [Word(word_list.spell(match[0]), match.start()) for match in _LETTERS.finditer(content)]
    words = tuple(run for run in runs if not is_colours(run.text, word_list))
    marks = _DIGITS.sub("0", _LETTERS.sub("", content))
    if len(words) < len(runs):
        marks += "c"  # The line has colours.
    return Line(number, text, words, frozenset(marks), word_list.length)


def words_in(text: str, word_list: WordList = ORIGINAL) -> list[str]:
    runs = _LETTERS.findall(word_list.spell(text))
    return [run for run in runs if not is_colours(run, word_list)]


def is_colours(letters: str, word_list: WordList = ORIGINAL) -> bool:
    """Whole feedback such as bybyy, or the letters of one such as y.g..; never a real word."""
    return (
        len(letters) <= word_list.length
        and not word_list.allows(letters)
        and any(alphabet.issuperset(letters) for alphabet in _COLOUR_ALPHABETS)
    )


def _as_spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])
