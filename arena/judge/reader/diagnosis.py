"""Faults of a whole file, which the first offending line would explain badly."""

import re
from collections import Counter

from arena.judge import wording
from arena.judge.reader.tokens import words_in
from arena.judge.reader.written_trees import Reading
from arena.judge.rulings import Rejection, Verdict
from solver.feedback import GREEN
from solver.wordlist import WordList
from solver.words import LENGTH_NAMES, WORD_LENGTH

_UNREAD_FORMAT = (
    "The file holds no games that we can find: this format is not one that we read. "
    "A tree is one game a line, like caste,blond,filly; or indented, with a branch a line; "
    'or nested JSON, like {"guess": "caste", "map": {...}}. '
    "A program must be a WebAssembly module, or Python with the line: "
    "def guess(history, candidates):"
)
# As many words as this may be wrong by a slip of the hand.
_SLIPS = 3
# The line under a markdown table's header.
_TABLE_RULE = re.compile(r"^[ |:]*+-[- :]*+\|[-| :]*+$", re.MULTILINE)
# A tree of another length shows in its start: nearly all of many different words have that length.
_SAMPLE_CHARACTERS, _MIN_DIFFERENT_WORDS, _MIN_SHARE = 20_000, 10, 0.8


def diagnosed(rejection: Rejection, text: str, reading: Reading, words: WordList) -> Rejection:
    is_a_guide = len(_TABLE_RULE.findall(text)) > 1
    if is_a_guide or not _reads_as_games(reading):
        return Rejection(Verdict.INVALID_FILE, _other_length(text, words) or _UNREAD_FORMAT)
    message = rejection.message
    if reading.skipped and rejection.verdict is Verdict.INVALID_FILE:
        # A game too damaged to look like one is the likeliest cause.
        numbers = [str(number) for number, _ in reading.skipped]
        message += f" Lines not read as games: {wording.listed(numbers)}."
    return Rejection(rejection.verdict, f"{message} {_other_list(text, reading, words)}".rstrip())


def _reads_as_games(reading: Reading) -> bool:
    """Whether at least a third of the lines share an opener, as the games of one tree do."""
    openers = Counter(game.guesses[0] for game in reading.games if len(game.guesses) > 1)
    return 3 * max(openers.values(), default=0) >= len(reading.games) + len(reading.skipped) > 0


def _other_length(text: str, words: WordList) -> str:
    lengths = Counter(map(len, set(words_in(text[:_SAMPLE_CHARACTERS], words))))
    needed = max(_MIN_DIFFERENT_WORDS, _MIN_SHARE * lengths.total())
    for length, name in LENGTH_NAMES.items():
        if length != words.length and lengths[length] >= needed:
            return (
                f"This file's words have {name} letters, and this list's have {words.length_name}. "
                f"{_how_to_judge(length)}"
            )
    return ""


def _how_to_judge(length: int) -> str:
    command = "wordlesite judge TREE --answers FILE --guesses FILE"
    option = "" if length == WORD_LENGTH else f" --length {length}"
    return f"To judge it on its own list: {command}{option}"


def _other_list(text: str, reading: Reading, words: WordList) -> str:
    games = {game.guesses[-1]: game.guesses for game in reading.games}
    # If the opener is not one of our answers, the one-word game that it wins was skipped as a
    # title. Count it again.
    opener = reading.games[0].guesses[0]
    if any(words_in(line, words) == [opener] for _, line in reading.skipped):
        games[opener] = (opener,)
    played = {word for guesses in games.values() for word in guesses}
    strange = sum(
        not (words.is_answer(word) if word in games else words.allows(word)) for word in played
    )
    # In a branching file, an answer may appear only as a guess in the middle of a branch.
    absent = sum(answer not in (played if reading.branches else games) for answer in words.answers)
    if strange > _SLIPS:
        finding = "This tree is for another word list."
    elif absent > _SLIPS:
        finding = "This tree is cut short, or is for another word list."
    else:
        return ""
    count = _count_in_branches(text, len(games), words) if reading.branches else len(games)
    return (
        f"{finding} It has {count} games, and this list has {len(words.answers)} answers. "
        + _how_to_judge(words.length)
    )


def _count_in_branches(text: str, ends: int, words: WordList) -> str:
    """The number of answers in a branching file of an unknown list.

    Wins in the middle of a branch can be counted only from the file's own colours.
    """
    wins = text.upper().count(GREEN * words.length)
    return str(wins) if wins >= ends else f"at least {ends}"
