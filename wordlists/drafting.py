"""Turns word files and keyboard rows into a list to store, with notes on what was left out."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from sitekit.refusals import Refusal
from solver.letters import Alphabet, has_two_is, small
from solver.wordlist import BadWordList, WordList
from solver.words import WORD_LENGTH
from wordlists.files import BadWordFile, Reading, read_path, read_words

_SAMPLE_WORDS = 12


class WordFile(NamedTuple):
    name: str
    content: bytes


class Draft(NamedTuple):
    words: WordList
    notes: list[str]


def draft_list(
    answers: WordFile | Path,
    guesses: WordFile | Path | None,
    keyboard: str = "",
    affixes: bytes | None = None,
    *,
    length: int = WORD_LENGTH,
) -> Draft:
    """`affixes` is an uploaded Hunspell dictionary's .aff.

    For a path, the one beside it is used.
    """
    rows = keyboard_rows(keyboard)
    alphabet = Alphabet("".join(rows), drops_marks=True) if rows else None
    files = {"Answers": answers, "Guesses": guesses}
    readings = {
        part: _read(file, alphabet, affixes, length) for part, file in files.items() if file
    }
    further = readings["Guesses"].words if guesses else ()
    try:
        words = WordList.of(readings["Answers"].words, further, rows)
    except BadWordList as fault:
        advice = "" if rows else " Give keyboard rows, and words with other letters are left out."
        raise Refusal("invalid_list", f"{fault}{advice}") from None
    return Draft(words, list(_notes(readings)))


def keyboard_rows(keyboard: str) -> list[str]:
    """The rows in lower case.

    Each key is lowered alone, or a Greek sigma at the end of a row would become a final sigma.
    """
    two_is = has_two_is(keyboard)
    rows = [
        "".join(small(key, two_is=two_is) for key in _composed(row))
        for row in keyboard.replace(",", " ").split()
    ]
    for key, count in Counter("".join(rows)).items():
        if not key.isalpha():
            raise Refusal("invalid_keyboard", f"The keyboard has {key!r}, which is not a letter.")
        if count > 1:
            raise Refusal("invalid_keyboard", f"The keyboard has {key!r} {count} times.")
    return rows


def sample_of(words: WordList) -> list[str]:
    """Answers from the first to the last, where a stray heading would show."""
    last = len(words.answers) - 1
    places = sorted({last * step // (_SAMPLE_WORDS - 1) for step in range(_SAMPLE_WORDS)})
    return [words.answers[place] for place in places]


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _read(
    file: WordFile | Path, alphabet: Alphabet | None, affixes: bytes | None, length: int
) -> Reading:
    try:
        if isinstance(file, Path):
            return read_path(file, alphabet, length=length)
        return read_words(file.content, alphabet, affixes, length=length)
    except BadWordFile as fault:
        message = str(fault) if isinstance(file, Path) else f"{file.name}: {fault}"
        raise Refusal("invalid_file", message) from None


def _notes(readings: Mapping[str, Reading]) -> Iterator[str]:
    for part, reading in readings.items():
        yield from (f"{part}: {note}" for note in reading.notes)
