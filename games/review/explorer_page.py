"""The explorer's page. All that it shows follows from its address, so any view can be shared."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.puzzles import blocked_words
from games.review.pictures import picture_of, pictures_of
from games.review.sentences import explanation
from sitekit.rate_limits import spend
from sitekit.templatetags.components import MEANINGS
from solver.explorer import (
    MAX_ROWS,
    Exploration,
    ExplorerFault,
    explore,
    plainest_colours,
    read_history,
    read_row,
    read_word,
)
from solver.feedback import History
from solver.words import Rulebook

MAX_LISTED_WORDS = 40


@dataclass
class Row:
    """A row of the board. One that cannot be read has no tiles, and stays until it is removed."""

    text: str
    word: str = ""
    tiles: list[tuple[str, str, str]] = field(default_factory=list)  # letter, colour, meaning
    words_left: int | None = None


def explorer_url(
    history: History,
    rulebook: Rulebook = Rulebook.GOLF,
    *,
    hard_mode: bool = False,
    tried: str | None = None,
) -> str:
    query = {
        "row": [_row_text(*row) for row in history],
        "rules": rulebook is not Rulebook.GOLF and rulebook.value,
        "hard_mode": hard_mode and "true",
        "try": tried,
    }
    return reverse("explorer", query={name: value for name, value in query.items() if value})


@require_safe
def explorer_page(request: HttpRequest) -> HttpResponse:
    spend(request, "explorer")
    texts = request.GET.getlist("row")
    rulebook = Rulebook.CLASSIC if request.GET.get("rules") == Rulebook.CLASSIC else Rulebook.GOLF
    hard_mode = request.GET.get("hard_mode") == "true"
    added, add_fault = _typed_word(request, "add")
    tried, try_fault = _typed_word(request, "try")
    if added and len(texts) >= MAX_ROWS:
        added, add_fault = None, f"The board holds {MAX_ROWS} rows. Remove one first."
    if added:
        texts = [*texts, _row_text(added, plainest_colours(_readable(texts), added))]

    rows = [_board_row(text) for text in texts[: MAX_ROWS + 1]]
    context: dict[str, Any] = {
        "rows": rows,
        "classic": rulebook is Rulebook.CLASSIC,
        "hard_mode": hard_mode,
        "add_fault": add_fault,
        "try_fault": try_fault,
        "url": explorer_url(_readable(texts), rulebook, hard_mode=hard_mode, tried=tried),
    }
    try:
        exploration = explore(
            read_history(texts), rulebook, hard_mode=hard_mode, tried=tried, blocked=blocked_words()
        )
    except ExplorerFault as fault:
        context["fault"] = fault
    else:
        context |= _findings(exploration)
        for row, words_left in zip(rows, exploration.words_left, strict=True):
            row.words_left = words_left
    return render(request, "review/explorer.html", context)


def _findings(exploration: Exploration) -> dict[str, Any]:
    trial = exploration.trial
    return {
        "candidates": exploration.candidates,
        "lists_candidates": len(exploration.candidates) <= MAX_LISTED_WORDS,
        "suggestions": [picture_of(split) for split in exploration.suggestions],
        "trial_pictures": trial and pictures_of(trial),
        "trial_explanation": trial and explanation(trial, played=False),
    }


def _typed_word(request: HttpRequest, name: str) -> tuple[str | None, str]:
    """The word in a field, or why it is none."""
    text = request.GET.get(name, "").strip()
    try:
        return read_word(text) if text else None, ""
    except ExplorerFault as fault:
        return None, fault.message


def _readable(texts: Sequence[str]) -> History:
    history = []
    for text in texts[:MAX_ROWS]:
        with suppress(ExplorerFault):
            history.append(read_row(text))
    return history


def _board_row(text: str) -> Row:
    try:
        word, colours = read_row(text)
    except ExplorerFault:
        return Row(text)
    tiles = [(letter, c, MEANINGS[c]) for letter, c in zip(word, colours, strict=True)]
    return Row(_row_text(word, colours), word, tiles)


def _row_text(word: str, colours: str) -> str:
    # A hyphen is the one separator that an address shows as it is.
    return f"{word}-{colours}"
