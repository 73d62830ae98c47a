"""Turns word files and an admin's choices into a list to store, with notes on what was left out."""

from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from sitekit.refusals import Refusal
from solver.letters import Alphabet, has_two_is
from solver.wordlist import BadWordList, WordList
from solver.words import LENGTH_NAMES, MAX_LENGTH, MIN_LENGTH, WORD_LENGTH
from wordlists import frequencies
from wordlists.files import BadWordFile, Reading, read_path, read_words
from wordlists.final_forms import read_final_forms, suggestions
from wordlists.keyboards import default_rows, keyboard_rows, without_final_forms

OFFENSIVE_WORDS_WARNING = (
    "A dictionary may hold offensive words, and any answer can become a day's word. "
    "Block those that you do not want, and read the coming month's words in the admin."
)
_SAMPLE_WORDS = 12


class WordFile(NamedTuple):
    name: str
    content: bytes


class Draft(NamedTuple):
    words: WordList
    notes: list[str]


class WordsToBlock(NamedTuple):
    words: list[str]
    notes: list[str]


def draft_list(
    answers: WordFile | Path,
    guesses: WordFile | Path | None,
    keyboard: str = "",
    affixes: bytes | None = None,
    length: int = WORD_LENGTH,
    final_forms: str = "",
    language: str = "",
    common: int | None = None,
) -> Draft:
    """`affixes` is an uploaded Hunspell dictionary's .aff. For a path, the one beside it is used.

    With `common`, that many of the first file's words are answers, and the rest are guesses.
    """
    _check_choices(length, language, common)
    pairs = read_final_forms(final_forms)
    rows = without_final_forms(keyboard_rows(keyboard), pairs)
    alphabet = Alphabet("".join(rows), bool(rows), pairs)
    most = frequencies.MAX_DICTIONARY_WORDS if common else None
    notes: list[str] = []

    def words_in(file: WordFile | Path, part: str) -> Collection[str]:
        reading = _read(file, alphabet if rows else None, affixes, length, most)
        notes.extend(f"{part}: {note}" for note in reading.notes)
        # Without a keyboard, the reader has left the final forms as they were.
        return set(map(alphabet.spell, reading.words)) if pairs else reading.words

    chosen = words_in(answers, "Answers")
    further = words_in(guesses, "Guesses") if guesses else ()
    if common:
        language = frequencies.language_for(language)
        chosen, further, more = frequencies.choose_common(
            chosen, further, common, language, alphabet
        )
        notes += more
    elif language:
        notes.append("The language had no effect, since no number of common words was given.")
    words = _list_of(chosen, further, rows, pairs)
    return Draft(words, [*notes, *suggestions(words)])


def read_words_to_block(file: WordFile | Path, words: WordList) -> WordsToBlock:
    """Spelt as the list spells them, whether or not it has them."""
    # Unless the alphabet changes how a word is read, a foreign letter is no reason to pass it over.
    alphabet = words.alphabet if words.keyboard or has_two_is(words.alphabet.letters) else None
    reading = _read(file, alphabet, None, words.length, frequencies.MAX_DICTIONARY_WORDS)
    notes = [f"Blocked words: {note}" for note in reading.notes]
    return WordsToBlock(sorted(set(map(words.spell, reading.words))), notes)


def sample_of(words: WordList) -> list[str]:
    """Answers from the first to the last, where a stray heading would show."""
    last = len(words.answers) - 1
    places = sorted({last * step // (_SAMPLE_WORDS - 1) for step in range(_SAMPLE_WORDS)})
    return [words.answers[place] for place in places]


def _check_choices(length: int, language: str, common: int | None) -> None:
    """Before any file is read, which may take seconds."""
    if length not in LENGTH_NAMES:
        raise Refusal("invalid_length", f"Words may have {MIN_LENGTH} to {MAX_LENGTH} letters.")
    if common is None:
        return
    frequencies.check_count(common, length)
    if not language:
        message = "Choosing common words needs their language, such as --language de."
        raise Refusal("needs_language", message)
    frequencies.language_for(language)


def _list_of(
    answers: Collection[str], guesses: Collection[str], rows: list[str], pairs: tuple[str, ...]
) -> WordList:
    letters = "".join(sorted(set().union(*answers, *guesses)))
    try:
        return WordList.of(answers, guesses, rows or default_rows(letters), pairs)
    except BadWordList as fault:
        advice = "" if rows else " Give keyboard rows, and words with other letters are left out."
        raise Refusal("invalid_list", f"{fault}{advice}") from None


def _read(
    file: WordFile | Path,
    alphabet: Alphabet | None,
    affixes: bytes | None,
    length: int,
    most: int | None,
) -> Reading:
    try:
        if isinstance(file, Path):
            return read_path(file, alphabet, length=length, most=most)
        return read_words(file.content, alphabet, affixes, length=length, most=most)
    except BadWordFile as fault:
        message = str(fault) if isinstance(file, Path) else f"{file.name}: {fault}"
        raise Refusal("invalid_file", message) from None
