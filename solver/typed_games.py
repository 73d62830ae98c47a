"""A game that was played elsewhere, read from whatever its player types or pastes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from solver.explorer import a_word_of, as_letters
from solver.feedback import SOLVED, history_of
from solver.hard_mode import hard_mode_fault
from solver.rules import quoted
from solver.table import CODES
from solver.wordlist import WordList
from solver.words import MAX_ATTEMPTS

MAX_TYPED_CHARACTERS = 1000

_LETTERS = re.compile(r"[^\W\d_]+")
# Share text has words that are no guesses: a heading such as "Wordle 1,234 4/6*", and a link.
_SHARE_HEADING = re.compile(
    r"^[^\d\n]*(\d[\d,. \u00a0\u202f]*|\bpractice)[^\w\n]+(?=[1-6X]/6)", re.M | re.I
)
_SCORE = re.compile(r"\b([1-6X])/6\b", re.I)
_ROW_OF_SQUARES = re.compile("(?:[🟩🟧🟨🟦⬛⬜]\ufe0f?){5}")
_LINK = re.compile(r"https?://\S+")


class GameFault(ValueError):
    """Why the text is not a finished game, and the field to correct."""

    def __init__(self, code: str, message: str, field: str = "words") -> None:
        super().__init__(message)
        self.code, self.message, self.field = code, message, field


@dataclass(frozen=True)
class TypedGame:
    guesses: Sequence[str]
    answer: str
    hard_mode: bool


def read_game(
    typed: str, typed_answer: str = "", *, hard_mode: bool = False, words: WordList
) -> TypedGame:
    """Any five letters are a word. Unless an answer is given, the last guess won."""
    items = _items_in(typed, "words")
    colours = _take_colours(items)
    guesses = _as_words(items, words, "words")
    if not guesses:
        raise GameFault("no_guesses", "Type the words that you guessed. Colours are not enough.")
    if len(guesses) > MAX_ATTEMPTS:
        message = f"A game has at most {MAX_ATTEMPTS} guesses, and these are {len(guesses)}."
        if len(guesses) == MAX_ATTEMPTS + 1 and not typed_answer.strip():
            message += " If the last is the answer that you missed, give it as the answer."
        raise GameFault("too_many_guesses", message)
    answers = _as_words(_items_in(typed_answer, "answer"), words, "answer")
    if typed_answer.strip() and len(answers) != 1:
        raise GameFault("invalid_word", f"The answer is one word of {a_word_of(words)}.", "answer")
    if not answers and _shows_a_miss(typed, colours):
        message = "What you pasted shows that the last guess missed. Give the answer too."
        raise GameFault("answer_needed", message, "answer")
    game = TypedGame(guesses, (answers or guesses)[-1], hard_mode)
    _check_ending(game, words)
    if hard_mode:
        _check_hard_mode(game, words)
    return game


def _items_in(text: str, field: str) -> list[str]:
    if len(text) > MAX_TYPED_CHARACTERS:
        raise GameFault("too_long", f"Give at most {MAX_TYPED_CHARACTERS:,} characters.", field)
    text = _SHARE_HEADING.sub("", _LINK.sub("", unicodedata.normalize("NFC", text)))
    return _LETTERS.findall(_SCORE.sub("", text))


def _take_colours(items: list[str]) -> list[str]:
    """Removes the colours of `crane=BYBBG ...`. They are guesses unless every word has them."""
    colours = [item.upper() for item in items[1::2]]
    if len(items) % 2 or not all(each in CODES for each in colours):
        return []
    del items[1::2]
    return colours


def _shows_a_miss(typed: str, colours: Sequence[str]) -> bool:
    rows = colours or [as_letters(row) for row in _ROW_OF_SQUARES.findall(typed)]
    return "X" in _SCORE.findall(typed.upper()) or bool(rows and SOLVED not in rows)


def _as_words(items: Sequence[str], words: WordList, field: str) -> list[str]:
    for item in items:
        if not words.is_well_formed(words.spell(item)):
            raise GameFault("invalid_word", f"{quoted(item)} is not {a_word_of(words)}.", field)
    return [words.spell(item) for item in items]


def _check_ending(game: TypedGame, words: WordList) -> None:
    answer = words.capitals(game.answer)
    if game.answer in game.guesses[:-1]:
        turn = game.guesses.index(game.answer) + 1
        message = f"Guess {turn} found the answer, {answer}. Remove the guesses after it."
        raise GameFault("guess_after_answer", message)
    if game.answer not in game.guesses and len(game.guesses) < MAX_ATTEMPTS:
        message = (
            f"This game is not finished: it has {len(game.guesses)} of {MAX_ATTEMPTS} guesses, "
            f"and none is {answer}. Add the rest."
        )
        raise GameFault("unfinished_game", message)


def _check_hard_mode(game: TypedGame, words: WordList) -> None:
    history = history_of(game.guesses, game.answer)
    for played, guess in enumerate(game.guesses):
        if fault := hard_mode_fault(history[:played], guess, words.capitals):
            message = f"Guess {played + 1}, {words.capitals(guess)}, breaks hard mode. {fault}."
            raise GameFault("hard_mode", message)
