from django import template

from solver.wordlist import WordList

register = template.Library()


@register.filter
def capitals(text: str, words: WordList) -> str:
    """In place of `upper`, which turns ß into SS and makes some letters look alike."""
    return words.capitals(text)


@register.filter
def has_own_capitals(words: WordList) -> bool:
    """Whether a browser would get some of them wrong, so that a page needs `as-written`."""
    letters = words.alphabet.letters
    return words.capitals(letters) != letters.upper()


@register.filter
def lettered(text: str, words: WordList) -> str:
    """For text that CSS puts in capitals. If the list has its own, CSS does not, so this does."""
    return words.capitals(text) if has_own_capitals(words) else text
