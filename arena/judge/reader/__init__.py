"""Reads a tree file in any of the formats that people publish, and verifies what it read.

Only the words count. Colours in the file are passed over and computed again.
"""

import re

from arena.judge import wording
from arena.judge.progress import Progress
from arena.judge.reader.diagnosis import diagnosed
from arena.judge.reader.lines import read_lines
from arena.judge.reader.nested import read_json
from arena.judge.reader.written_trees import Reading
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.verification import Verifier
from sitekit.decoding import decode
from solver.rules import Rules, quoted
from solver.trees import Tree
from solver.wordlist import WordList

_MAX_NOTES = 20
# Editors put these unseen marks into right-to-left text, where they would hide a line's indent.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def judge_tree(content: bytes, rules: Rules, limits: Limits, progress: Progress) -> Ruling:
    text = _DIRECTION_MARKS.sub("", decode(content))
    try:
        reading = _read(text, rules.words, limits.max_tree_levels, progress)
    except Rejection as rejection:
        return Ruling(rejection.verdict, rejection.message)
    notes = _notes_on(reading.skipped)
    try:
        tree = _verify(reading, Verifier(rules, limits.max_guesses), progress)
    except Rejection as first_fault:
        fault = diagnosed(first_fault, text, reading, rules.words)
        return Ruling(fault.verdict, fault.message, notes=notes)
    return Ruling(Verdict.ACCEPTED, wording.accepted(tree), tree, notes=notes)


def _read(text: str, words: WordList, max_levels: int, progress: Progress) -> Reading:
    if not text.strip():
        raise Rejection(Verdict.INVALID_FILE, "The file is empty.")
    if "\0" in text.rstrip("\0"):
        raise Rejection(
            Verdict.INVALID_FILE,
            "The file is not text. Unpack an archive, or save a spreadsheet as CSV.",
        )
    reading = read_json(text, words, max_levels, progress)
    return reading or read_lines(text, words, max_levels, progress)


def _verify(reading: Reading, verifier: Verifier, progress: Progress) -> Tree:
    for game in progress.beating(reading.games):
        verifier.add(game)
        progress.answers_done = len(verifier.games)
    if reading.branches:
        verifier.add_wins_on_the_way()
        progress.answers_done = len(verifier.games)
    return verifier.tree()


def _notes_on(skipped: list[tuple[int, str]]) -> tuple[str, ...]:
    notes = [
        f"Skipped line {number}: {quoted(text.strip())}" for number, text in skipped[:_MAX_NOTES]
    ]
    if len(skipped) > _MAX_NOTES:
        notes.append(f"Skipped {len(skipped) - _MAX_NOTES} more, up to line {skipped[-1][0]}.")
    return tuple(notes)
