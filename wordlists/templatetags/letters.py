from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from solver.wordlist import WordList

register = template.Library()


@register.filter
def capitals(text: str, words: WordList) -> str:
    """In place of `upper`, which turns ß into SS and makes some letters look alike."""
    return words.capitals(text)


@register.filter
def has_own_capitals(words: WordList) -> bool:
    """Whether a browser would get some of them wrong, so that a page needs `as-written`."""
    return words.has_own_capitals


@register.filter
def lettered(text: str, words: WordList) -> str:
    """For text that CSS puts in capitals. It knows no list's own capitals or final forms."""
    return words.capitals(text) if words.final_forms or words.has_own_capitals else text


@register.simple_tag
def word(text: str, words: WordList) -> SafeString:
    """A word in a sentence, isolated so that its direction does not reorder what is around it."""
    markup = '<bdi dir="{}" class="word as-written">{}</bdi>'
    return format_html(markup, words.direction, words.capitals(text))
