"""The pieces that pages are made of. Each has a template under templates/components/."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.conf import settings
from django.urls import reverse
from django.utils.translation import pgettext_lazy

from sitekit.addresses import home
from sitekit.wording import isolate, number
from solver.feedback import GREEN, GREY, YELLOW, History
from solver.wordlist import ORIGINAL, WordList

register = template.Library()

MEANINGS = {
    GREEN: pgettext_lazy("a letter's colour, read aloud", "correct"),
    YELLOW: pgettext_lazy("a letter's colour, read aloud", "elsewhere"),
    GREY: pgettext_lazy("a letter's colour, read aloud", "absent"),
}


@register.simple_tag
def site_name() -> str:
    return settings.SITE_NAME


@register.inclusion_tag("components/_tiles.html")
def tiles(
    word: str, feedback: str, size: str = "medium", words: WordList = ORIGINAL
) -> dict[str, Any]:
    """One coloured row, `tiny`, `small` or `medium`. An empty word gives the colours alone.

    Pass the word's list, for its capitals, final forms and direction:
    `{% tiles word feedback words=puzzle.words %}`.
    """
    shown = words.capitals(word)
    as_written = shown != word.upper()
    blanks = [""] * len(feedback)
    colours = zip(shown or blanks, feedback, strict=True)
    spoken = ", ".join(f"{letter} {MEANINGS[colour]}".strip() for letter, colour in colours)
    return {
        "cells": list(zip((shown if as_written else word) or blanks, feedback, strict=True)),
        "as_written": as_written,
        "size": size,
        "direction": words.direction,
        "label": f"{shown}: {spoken}" if word else spoken,
    }


@register.inclusion_tag("components/_grid.html")
def grid(history: History, size: str = "small", words: WordList = ORIGINAL) -> dict[str, Any]:
    """A whole game, one row a guess: `{% grid history words=puzzle.words %}`."""
    return {"history": history, "size": size, "words": words}


@register.inclusion_tag("components/_bars.html")
def bars(
    counts: Sequence[int], caption: str, marked: int | None = None, last_label: str = ""
) -> dict[str, Any]:
    """Games by their number of guesses, from 1. `marked` is the number whose bar stands out."""
    longest = max(counts, default=0) or 1
    rows = [
        {
            "label": last_label if last_label and guesses == len(counts) else guesses,
            "count": count,
            "percent": f"{max(100 * count / longest, 1.5 if count else 0):.1f}",
            "marked": guesses == marked,
        }
        for guesses, count in enumerate(counts, start=1)
    ]
    return {"rows": rows, "caption": caption}


@register.inclusion_tag("components/_nav_link.html", takes_context=True)
def nav_link(context: template.Context, route: str, label: str) -> dict[str, Any]:
    # The page for server errors is rendered without a request.
    path, href = getattr(context.get("request"), "path", ""), reverse(route)
    current = path == href or (href != home() and path.startswith(href))
    return {"href": href, "label": label, "current": current}


@register.filter
def signed(value: float, digits: int = 2) -> str:
    """+0.25, or -0.25 with a real minus sign; zero has no sign."""
    shown = number(abs(value), f".{digits}f")
    if not round(value, digits):
        return shown
    # From the right, a sign that was not isolated would come after its digits.
    return isolate(("+" if value > 0 else "\N{MINUS SIGN}") + shown)
