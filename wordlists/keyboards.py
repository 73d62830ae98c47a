"""A list's rows of keys: those that an admin gives, or those made from its own letters."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from math import ceil

from sitekit.refusals import Refusal
from solver.letters import has_two_is, small

_MAX_KEYS_IN_A_ROW = 11


def keyboard_rows(keyboard: str) -> list[str]:
    """The rows in lower case.

    Each key is lowered alone, or a Greek sigma at the end of a row would become a final sigma.
    """
    two_is = has_two_is(keyboard)
    rows = [
        "".join(small(key, two_is=two_is) for key in unicodedata.normalize("NFC", row))
        for row in keyboard.replace(",", " ").split()
    ]
    for key, count in Counter("".join(rows)).items():
        if not key.isalpha():
            raise Refusal("invalid_keyboard", f"The keyboard has {key!r}, which is not a letter.")
        if count > 1:
            raise Refusal("invalid_keyboard", f"The keyboard has {key!r} {count} times.")
    return rows


def without_final_forms(rows: list[str], final_forms: Iterable[str]) -> list[str]:
    """A final form's key goes, or becomes its letter's if that has none."""
    keys = " ".join(rows)
    for final, letter in map(tuple, final_forms):
        keys = keys.replace(final, "" if letter in keys else letter)
    return keys.split()


def default_rows(letters: str) -> tuple[str, ...]:
    """The letters in even rows. None if any is Latin, since such a list is played on QWERTY."""
    if any(unicodedata.name(letter, "").startswith("LATIN") for letter in letters):
        return ()
    width = ceil(len(letters) / ceil(len(letters) / _MAX_KEYS_IN_A_ROW))
    return tuple(letters[start : start + width] for start in range(0, len(letters), width))
