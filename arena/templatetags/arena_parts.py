"""The pieces that the arena's pages share."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from arena.entries.comparisons import duel_rows
from arena.entries.highlighting import highlighted_lines
from solver.wordlist import WordList
from solver.words import MAX_ATTEMPTS

register = template.Library()


@register.inclusion_tag("arena/_duel.html")
def duel(
    left: Sequence[int], right: Sequence[int], left_name: str, right_name: str
) -> dict[str, Any]:
    """Two histograms back to back, with the entry that decides between them marked."""
    return {"rows": duel_rows(left, right), "left_name": left_name, "right_name": right_name}


@register.inclusion_tag("arena/_listing.html")
def listing(source: str, label: str, filename: str = "bot.py") -> dict[str, Any]:
    return {"lines": highlighted_lines(source, filename), "label": label}


@register.inclusion_tag("arena/_histogram.html")
def histogram(counts: Sequence[int]) -> dict[str, Any]:
    return {"counts": counts}


@register.simple_tag
def spelled(word: str, words: WordList) -> SafeString:
    """A word in capitals. CSS makes them, unless the list has capitals of its own, as for ß."""
    shown = words.capitals(word)
    if words.direction == "rtl":
        return format_html('<span class="word" dir="rtl">{}</span>', shown)
    if shown == word.upper():
        return format_html('<span class="word">{}</span>', word)
    return format_html('<span class="word as-written">{}</span>', shown)


@register.filter
def columns(counts: Sequence[int]) -> list[tuple[int | None, bool]]:
    """The cells for 1 to 6 guesses and for more, each with whether it is the histogram's last."""
    cells = list(counts[:MAX_ATTEMPTS])
    if len(counts) > MAX_ATTEMPTS:
        cells.append(sum(counts[MAX_ATTEMPTS:]))
    padding = [(None, False)] * (MAX_ATTEMPTS + 1 - len(cells))
    return [*((count, n == len(cells)) for n, count in enumerate(cells, start=1)), *padding]
