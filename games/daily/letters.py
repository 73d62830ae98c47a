"""What the board shows of a list, and all that the browser is told about its letters."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from itertools import chain, permutations

from games.daily import keyboards
from solver.feedback import GREEN, GREY, history_of
from solver.wordlist import WordList
from wordlists.models import ORIGINAL_KEY, words_of

# The help must not name a word that could be the day's, so no example is an answer.
HELP_EXAMPLES = history_of(["words", "seeds"], "weird")
_KEPT_LISTS = 8


@dataclass(frozen=True)
class Example:
    word: str
    feedback: str

    @property
    def green(self) -> str:
        return self.word[self.feedback.index(GREEN)]


@dataclass(frozen=True)
class BoardLetters:
    # The last row also holds Enter and Backspace, and may hold nothing else.
    key_rows: list[str]
    # For each character that a keyboard may send, the letter that it types.
    typed_as: dict[str, str]
    # Letters whose capital a browser would get wrong, each with the right one.
    awkward_capitals: dict[str, str]
    colours_example: Example | None
    repeat_example: Example | None
    # For a plain letter, the rows of its accented forms, if they are not in `key_rows`.
    accent_rows: dict[str, list[str]] = field(default_factory=dict)
    # How a letter is shown in a word's last tile, where that differs.
    last_letters: dict[str, str] = field(default_factory=dict)

    @property
    def for_script(self) -> dict[str, dict[str, str]]:
        return {
            "typedAs": self.typed_as,
            "awkwardCapitals": self.awkward_capitals,
            "lastLetters": self.last_letters,
        }

    @property
    def row_count(self) -> int:
        return len(self.key_rows) + max(map(len, self.accent_rows.values()), default=0)

    @property
    def takes_composed_text(self) -> bool:
        return not "".join(self.typed_as).isascii()


@lru_cache(_KEPT_LISTS)
def board_letters(list_key: str) -> BoardLetters:
    words = words_of(list_key)
    rows = keyboards.key_rows_of(words)
    accented = keyboards.accented_forms(rows)
    capitals = {key: words.capitals(key) for key in "".join(rows)}
    if list_key == ORIGINAL_KEY:
        examples: list[Example | None] = [Example(*row) for row in HELP_EXAMPLES]
    else:
        examples = [_colours_example(words), _repeat_example(words)]
    finals = {key: words.alphabet.with_final_form(big) for key, big in capitals.items()}
    return BoardLetters(
        key_rows=keyboards.fitted(keyboards.without("".join(accented.values()), rows)),
        typed_as=typed_as(words),
        awkward_capitals={key: big for key, big in capitals.items() if big != key.upper()},
        colours_example=examples[0],
        repeat_example=examples[1],
        accent_rows={plain: keyboards.split_row(forms) for plain, forms in accented.items()},
        last_letters={key: final for key, final in finals.items() if final != capitals[key]},
    )


def typed_as(words: WordList) -> dict[str, str]:
    keys = set("".join(keyboards.key_rows_of(words)))
    finals = [pair[0] for pair in words.final_forms] + ["\N{GREEK SMALL LETTER FINAL SIGMA}"]
    marked = _marked_letters() if words.alphabet.drops_marks else ""
    sent = sorted({*keys, *map(words.capitals, keys), *finals, *marked})
    spelled = {character: words.spell(character) for character in sent}
    return {character: letter for character, letter in spelled.items() if letter in keys}


@cache
def _marked_letters() -> str:
    letters = filter(str.isalpha, map(chr, range(0x10000)))
    return "".join(filter(unicodedata.decomposition, letters))


def _colours_example(words: WordList) -> Example | None:
    made_up = map("".join, permutations(words.alphabet.letters, words.length))
    word = _example_word(words, made_up, different_letters=words.length)
    colours = HELP_EXAMPLES[0][1][: words.length].ljust(words.length, GREY)
    return Example(word, colours) if word else None


def _repeat_example(words: WordList) -> Example | None:
    stems = map("".join, permutations(words.alphabet.letters, words.length - 1))
    word = _example_word(words, (stem + stem[0] for stem in stems), words.length - 1)
    if not word:
        return None
    place = word.index(max(word, key=word.count))
    return Example(word, (GREY * place + GREEN).ljust(words.length, GREY))


def _example_word(words: WordList, made_up: Iterable[str], different_letters: int) -> str | None:
    """A real word if the list has one that is no answer."""
    candidates = (word for word in chain(words.guesses, made_up) if not words.is_answer(word))
    return next((word for word in candidates if len(set(word)) == different_letters), None)
