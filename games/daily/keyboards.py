"""Where a list's letters stand on the screen. Every row is given from left to right."""

import unicodedata
from math import ceil

from solver.wordlist import WordList

# What fits a phone 360 pixels wide. Enter and Backspace together take about three keys' room.
MAX_KEYS_IN_A_ROW = 12
MAX_KEYS_BESIDE_ENTER = 9
MAX_LETTER_ROWS = 6

# Hebrew, Arabic and Persian. People find a key where their own keyboard has it, so these are not
# mirrored, though the board is.
_RIGHT_TO_LEFT_LAYOUTS = (
    ("קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"),
    ("ضصثقفغعهخحجد", "شسيبلاتنمكطذ", "ئءؤرىةوزظ"),
    ("ضصثقفغعهخحجچ", "شسیبلاتنمکگ", "ظطزرذدپوژ"),
)


def key_rows_of(words: WordList) -> tuple[str, ...]:
    """The list's own rows, unless it runs from the right and nobody has laid its keys out."""
    is_laid_out = "".join(words.keyboard) not in {"", words.alphabet.letters}
    if is_laid_out or words.direction == "ltr":
        return words.key_rows
    letters = set(words.alphabet.letters)
    layout = max(_RIGHT_TO_LEFT_LAYOUTS, key=lambda rows: len(letters.intersection("".join(rows))))
    others = "".join(sorted(letters.difference("".join(layout)), reverse=True))
    rows = (others, *("".join(key for key in row if key in letters) for row in layout))
    return tuple(filter(None, rows))


def accented_forms(key_rows: tuple[str, ...]) -> dict[str, str]:
    """Where a phone has no room for every key, each plain letter stands for its accented ones."""
    keys = "".join(key_rows)
    if len(keys) <= MAX_LETTER_ROWS * MAX_KEYS_IN_A_ROW:
        return {}
    forms: dict[str, str] = {}
    for key in sorted(keys, key=_accents_of):
        plain = unicodedata.normalize("NFD", key)[0]
        if plain != key and plain in keys:
            forms[plain] = forms.get(plain, "") + key
    return forms


def without(keys: str, key_rows: tuple[str, ...]) -> tuple[str, ...]:
    rows = ("".join(key for key in row if key not in keys) for row in key_rows)
    return tuple(filter(None, rows))


def fitted(key_rows: tuple[str, ...]) -> list[str]:
    """The same keys in the same order, in rows that a phone has room for."""
    rows = [part for row in key_rows for part in split_row(row)]
    if len(rows) > MAX_LETTER_ROWS:
        rows = split_row("".join(rows))
    return rows if len(rows[-1]) <= MAX_KEYS_BESIDE_ENTER else [*rows, ""]


def split_row(row: str) -> list[str]:
    length = ceil(len(row) / ceil(len(row) / MAX_KEYS_IN_A_ROW))
    return [row[start : start + length] for start in range(0, len(row), length)]


def _accents_of(letter: str) -> tuple[int, str]:
    """Sorts letters with one accent before those with two, and like accents together."""
    accents = unicodedata.normalize("NFD", letter)[1:]
    return len(accents), accents
