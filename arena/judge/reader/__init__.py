"""Reads a tree file in any of the formats that people publish, and verifies what it read.

Only the words count. Colours in the file are passed over and computed again.
"""

from arena.judge import wording
from arena.judge.progress import Progress
from arena.judge.reader.lines import read_lines
from arena.judge.reader.nested import read_json
from arena.judge.reader.reading import Reading
from arena.judge.rulings import Limits, Rejection, Ruling, Verdict
from arena.judge.verification import Verifier
from sitekit.decoding import decode
from solver.trees import Tree
from solver.words import ANSWERS, Rulebook

_MAX_NOTES = 20


def judge_tree(content: bytes, rulebook: Rulebook, limits: Limits, progress: Progress) -> Ruling:
    skipped: list[tuple[int, str]] = []
    try:
        reading = _read(decode(content), limits.max_tree_levels, progress)
        skipped = reading.skipped
        tree = _verify(reading, Verifier(ANSWERS, rulebook.guesses, limits.max_guesses), progress)
    except Rejection as rejection:
        message = rejection.message
        if skipped and rejection.verdict is Verdict.INVALID_FILE:
            # A game too damaged to look like one is the likeliest cause.
            numbers = [str(number) for number, _ in skipped]
            message += f" Lines not read as games: {wording.listed(numbers)}."
        return Ruling(rejection.verdict, message, notes=_notes_on(skipped))
    return Ruling(Verdict.ACCEPTED, wording.accepted(tree), tree, notes=_notes_on(skipped))


def _read(text: str, max_levels: int, progress: Progress) -> Reading:
    if not text.strip():
        raise Rejection(Verdict.INVALID_FILE, "The file is empty.")
    if "\0" in text.rstrip("\0"):
        raise Rejection(
            Verdict.INVALID_FILE,
            "The file is not text. Unpack an archive, or save a spreadsheet as CSV.",
        )
    return read_json(text, max_levels, progress) or read_lines(text, max_levels, progress)


def _verify(reading: Reading, verifier: Verifier, progress: Progress) -> Tree:
    for game in progress.beating(reading.games):
        verifier.add(game)
        progress.answers_done = len(verifier.games)
    if not verifier.games:
        raise Rejection(
            Verdict.INVALID_FILE,
            "The file holds no games. A tree has one game a line, like caste,blond,filly. "
            "A program has the line: def guess(history, candidates):",
        )
    if reading.branches:
        verifier.add_wins_on_the_way()
        progress.answers_done = len(verifier.games)
    return verifier.tree()


def _notes_on(skipped: list[tuple[int, str]]) -> tuple[str, ...]:
    notes = [
        f"Skipped line {number}: {wording.quoted(text.strip())}"
        for number, text in skipped[:_MAX_NOTES]
    ]
    if len(skipped) > _MAX_NOTES:
        notes.append(f"Skipped {len(skipped) - _MAX_NOTES} more, up to line {skipped[-1][0]}.")
    return tuple(notes)
