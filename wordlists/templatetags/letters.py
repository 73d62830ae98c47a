from django import template

from solver.wordlist import WordList

register = template.Library()


@register.filter
def capitals(text: str, words: WordList) -> str:
    """In place of `upper`, which turns ß into SS and makes some letters look alike."""
    return words.capitals(text)
