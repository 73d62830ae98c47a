"""Puts names, words, numbers and dates into a message, as the reader's language writes them."""

import re
from datetime import date
from string import Formatter
from typing import Any

from django.utils import dateformat
from django.utils.formats import get_format
from django.utils.translation import get_language_bidi, pgettext_lazy

RIGHT_TO_LEFT_WORD = re.compile("[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]+")
# It takes the direction of its first letter, and runs from the left if it has none.
_ISOLATED = "\N{FIRST STRONG ISOLATE}{}\N{POP DIRECTIONAL ISOLATE}"

_DATE_FORMATS = {
    # Translators: The letters are those of Django's `date` filter. Write \d\e for a plain "de".
    "day": pgettext_lazy("date format, as in 4 Mar 2027", "j M Y"),
    "long_day": pgettext_lazy("date format, as in 4 March 2027", "j F Y"),
    "weekday": pgettext_lazy("date format, as in Thu 4 Mar 2027", "D j M Y"),
    "weekday_this_year": pgettext_lazy("date format, as in Thu 4 Mar", "D j M"),
    "long_weekday": pgettext_lazy("date format, as in Thursday 4 March 2027", "l j F Y"),
    "long_weekday_this_year": pgettext_lazy("date format, as in Thursday 4 March", "l j F"),
    "month": pgettext_lazy("date format, as in March 2027", "F Y"),
    "minute": pgettext_lazy("date format, as in 4 Mar 2027, 18:30", "j M Y, H:i"),
}
_LENGTHS = {
    4: pgettext_lazy("a number of letters", "four"),
    5: pgettext_lazy("a number of letters", "five"),
    6: pgettext_lazy("a number of letters", "six"),
    7: pgettext_lazy("a number of letters", "seven"),
    8: pgettext_lazy("a number of letters", "eight"),
}


class _Filler(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float):
            return number(value, format_spec)
        text = format(str(value), format_spec)
        return _ISOLATED.format(text) if text and get_language_bidi() else text


_FILLER = _Filler()


def fill(message: str, /, **parameters: object) -> str:
    """`str.format` for a translated message, such as "{word} leaves {count:,} words".

    Numbers get the language's separators. In a language that runs from the right, any other
    parameter is isolated, so that it cannot reorder the sentence.
    """
    return _FILLER.vformat(message, (), parameters)


def number(value: float, format_spec: str = ",") -> str:
    """`format`, with the separators of the reader's language."""
    text = format(value, format_spec)
    if text.isdigit():
        return text
    separators = {
        ord(","): get_format("THOUSAND_SEPARATOR"),
        ord("."): get_format("DECIMAL_SEPARATOR"),
    }
    return text.translate(separators)


def isolate(name: object) -> str:
    """For a user's text in a message, whichever way either of them runs.

    The marks are characters and not tags, so they also serve in a title, a mail or a chat.
    """
    text = str(name)
    may_reorder = get_language_bidi() or RIGHT_TO_LEFT_WORD.search(text)
    return _ISOLATED.format(text) if text and may_reorder else text


def dated(day: date, style: str = "day") -> str:
    return dateformat.format(day, str(_DATE_FORMATS[style]))


def spelled_length(length: int) -> str:
    """How many letters a word has, as in "a word of five letters"."""
    return str(_LENGTHS[length])
