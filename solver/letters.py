"""Letters of any alphabet: how typed text is read as them, and how they are shown."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

_DOTLESS_I = "\N{LATIN SMALL LETTER DOTLESS I}"
_DOTTED_CAPITAL_I = "\N{LATIN CAPITAL LETTER I WITH DOT ABOVE}"
_SIGMA, _FINAL_SIGMA = "\N{GREEK SMALL LETTER SIGMA}", "\N{GREEK SMALL LETTER FINAL SIGMA}"
# A sign of Turkish: a dotless i, or an İ that does not just begin a name such as İzmir, which may
# turn up in any language.
_TURKISH_I = re.compile(f"{_DOTLESS_I}|{_DOTTED_CAPITAL_I}(?![^\\W\\d_A-ZÇĞİÖŞÜ])")
# Turkish text has about two plain i's for each match of _TURKISH_I, so this leaves a wide margin.
_MAX_PLAIN_PER_TURKISH_I = 10


def is_mostly_turkish(blocks: Iterable[str]) -> bool:
    """Whether a long text has the two i's throughout, and not only in a few borrowed words."""
    turkish = plain = 0
    for block in blocks:
        turkish += len(_TURKISH_I.findall(unicodedata.normalize("NFC", block)))
        plain += block.count("i") + block.count("I")
    return turkish > 0 and plain <= _MAX_PLAIN_PER_TURKISH_I * turkish


def has_two_is(text: str) -> bool:
    """Whether the text has Turkish's dotless i or its İ, so that I is not the capital of i."""
    return _DOTLESS_I in text or _DOTTED_CAPITAL_I in text


def small(text: str, *, two_is: bool = False) -> str:
    """NFC and lower case, the form in which words are compared."""
    if text.isascii() and not two_is:
        return text.lower()
    text = unicodedata.normalize("NFC", text).replace(_DOTTED_CAPITAL_I, "i")
    return unicodedata.normalize("NFC", text.replace("I", _DOTLESS_I if two_is else "i").lower())


@dataclass(frozen=True)
class Alphabet:
    letters: str
    # Whether a letter outside it is read as its base letter: Á as A.
    drops_marks: bool = False
    # Pairs of a letter's form at a word's end and the letter itself, such as "םמ".
    final_forms: tuple[str, ...] = ()

    def spell(self, text: str) -> str:
        """Text as this alphabet writes it. What it cannot write stays, for a refusal to show."""
        word = self.small(text.strip())
        return word if self.writes(word) else "".join(map(self._read, word))

    def small(self, text: str) -> str:
        return small(text, two_is=_DOTLESS_I in self.letters)

    def writes(self, word: str) -> bool:
        return not word.strip(self.letters)

    def with_final_form(self, word: str) -> str:
        return word[:-1] + self._final_form_of.get(word[-1:], word[-1:])

    @property
    def runs_from_the_right(self) -> bool:
        classes = [unicodedata.bidirectional(letter) for letter in self.letters]
        return 2 * sum(map(classes.count, ("R", "AL"))) > len(classes)

    @cached_property
    def _final_form_of(self) -> dict[str, str]:
        return {base: final for final, base in map(tuple, self.final_forms)}

    def capitals(self, text: str) -> str:
        """Unlike `str.upper`, maps each letter to one character, and no two to the same."""
        return text.translate(self._capitals)

    @cached_property
    def _capitals(self) -> dict[int, str]:
        awkward = {"ß": "ẞ", "i": _DOTTED_CAPITAL_I if _DOTLESS_I in self.letters else "I"}
        capitals = {letter: awkward.get(letter, letter.upper()) for letter in self.letters}
        return {ord(letter): big for letter, big in capitals.items() if self.spell(big) == letter}

    def _read(self, letter: str) -> str:
        if letter in self.letters:
            return letter
        if base := next((pair[1] for pair in self.final_forms if pair[0] == letter), None):
            return base
        # Lower case makes any last sigma a final one, which an alphabet need not have.
        if letter == _FINAL_SIGMA and _SIGMA in self.letters:
            return _SIGMA
        base = unicodedata.normalize("NFD", letter)[0]
        return base if self.drops_marks and base in self.letters else letter
