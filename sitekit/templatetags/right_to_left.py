"""Hebrew, Arabic and Persian words in a sentence that runs from the left."""

from collections.abc import Sequence

from django import template
from django.utils.translation import get_language_bidi

from sitekit.wording import RIGHT_TO_LEFT_WORD
from solver.wordlist import WordList

register = template.Library()

_ISOLATED = "\N{RIGHT-TO-LEFT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}"


@register.filter(is_safe=True)
def isolated(sentence: object) -> str:
    """Keeps a right-to-left word from drawing in the numbers and other words next to it.

    The marks are characters and not tags, so they also serve in a tooltip or a form's error.
    """
    if get_language_bidi():
        return str(sentence)  # `fill` has isolated its parameters.
    return RIGHT_TO_LEFT_WORD.sub(_ISOLATED, str(sentence))


@register.filter
def with_final_forms(items: Sequence[str], words: WordList) -> Sequence[str]:
    """For words that are about to be joined, after which their ends could not be told."""
    return list(map(words.capitals, items)) if words.final_forms else items
