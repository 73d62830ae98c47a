"""Chooses a dictionary's commonest words, by the optional `wordfreq` package."""

import unicodedata
from collections.abc import Collection
from functools import cache
from importlib.util import find_spec
from typing import NamedTuple
from zlib import crc32

from sitekit.refusals import Refusal
from solver.letters import Alphabet
from solver.wordlist import max_words
from solver.words import LENGTH_NAMES

# Of one length. They are all held in memory while they are ranked.
MAX_DICTIONARY_WORDS = 500_000
# On langcodes' scale, this reaches from de-AT to de, and from hr to wordfreq's Serbo-Croatian.
# wordfreq's own default would take Spanish for Basque, and English for Welsh.
_MAX_LANGUAGE_DISTANCE = 9


class Choice(NamedTuple):
    answers: list[str]
    further_guesses: list[str]
    notes: list[str]


def is_installed() -> bool:
    return find_spec("wordfreq") is not None


def check_count(count: int, length: int) -> None:
    if not 1 <= count <= max_words(length):
        raise Refusal(
            "invalid_common",
            f"The number of common words must be from 1 to {max_words(length):,}, "
            f"for words of {LENGTH_NAMES[length]} letters.",
        )


def language_for(tag: str) -> str:
    """wordfreq's name for the language of a tag such as pt-BR."""
    if not is_installed():
        raise Refusal(
            "needs_wordfreq",
            "Choosing common words needs the wordfreq package. Install it where the site is "
            "installed: pip install wordfreq",
        )
    import langcodes
    import wordfreq

    known = sorted(wordfreq.available_languages())
    if langcodes.tag_is_valid(tag):
        language, _ = langcodes.closest_match(tag, known, _MAX_LANGUAGE_DISTANCE)
        if language in known:
            return language
    raise Refusal(
        "unknown_language",
        f"wordfreq has no language {tag!r}. Its languages are: {', '.join(known)}.",
    )


def choose_common(
    dictionary: Collection[str],
    guesses: Collection[str],
    count: int,
    language: str,
    alphabet: Alphabet,
) -> Choice:
    """Answers come only from `dictionary`. Its other words join `guesses`, as far as they fit."""
    every_word = {*dictionary, *guesses}
    length = len(next(iter(every_word)))
    frequencies = _frequencies(every_word, length, language, alphabet)

    def rarity(word: str) -> tuple[float, int, str]:
        # A checksum breaks ties, or a cut among equally rare words would take the alphabet's end.
        return -frequencies.get(word, 0), crc32(word.encode()), word

    answers = sorted(filter(frequencies.__contains__, dictionary), key=rarity)[:count]
    if not answers:
        raise Refusal(
            "no_common_words",
            f"wordfreq has seen none of these words in the language {language!r}. "
            "Check the language.",
        )
    others = sorted(every_word.difference(answers), key=rarity)
    further = others[: max_words(length) - len(answers)]
    notes = [
        f"The answers are the {len(answers):,} commonest words in the language {language!r}, by "
        "Robyn Speer's wordfreq. Its data is under CC BY-SA 4.0, and draws on the freely "
        "available SUBTLEX lists of Marc Brysbaert and others."
    ]
    if len(answers) < count:
        notes.append(
            f"You asked for {count:,} answers, but wordfreq has seen only {len(answers):,} of the "
            f"file's {len(dictionary):,} words. A word that it has not seen is only a guess."
        )
    if len(further) < len(others):
        notes.append(
            f"The files hold {len(every_word):,} words, and a list may have "
            f"{max_words(length):,}. The rarest {len(others) - len(further):,} were cut."
        )
    return Choice(answers, further, notes)


def _frequencies(
    words: Collection[str], length: int, language: str, alphabet: Alphabet
) -> dict[str, float]:
    """Of those words that wordfreq has seen.

    wordfreq and the list each join some spellings: wordfreq has große as grosse, and a list may
    have árbol as arbol. So words are compared after both kinds of joining.
    """
    import langcodes
    import wordfreq
    from wordfreq.preprocess import preprocess_text

    spell_letter = cache(alphabet.spell)  # A language has few letters, and many words.

    def spell(text: str) -> str:
        return "".join(map(spell_letter, unicodedata.normalize("NFC", text)))

    tag = langcodes.Language.get(language)
    spellings = {word: spell(preprocess_text(word, tag)) for word in words}
    totals = dict.fromkeys(spellings.values(), 0.0)
    # wordfreq's usual functions would keep the whole language in a web process's memory for good.
    bands = wordfreq.read_cBpack(wordfreq.available_languages()[language])
    for centibels, band in enumerate(bands):
        # It writes some letters as two.
        tokens = (token for token in band if length <= len(token) <= 2 * length)
        for spelling in filter(totals.__contains__, map(spell, tokens)):
            totals[spelling] += wordfreq.cB_to_freq(-centibels)
    return {word: totals[spelling] for word, spelling in spellings.items() if totals[spelling]}
