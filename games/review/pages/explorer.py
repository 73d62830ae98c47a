"""The explorer's page. All that it shows follows from its address, so any view can be shared."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_safe

from games.review.lists import list_choices, list_of_page
from games.review.pictures import picture_of, side_by_side
from games.review.sentences import explanation, turn_note
from sitekit.faults import worded
from sitekit.rate_limits import spend
from sitekit.templatetags.components import MEANINGS
from sitekit.templatetags.right_to_left import with_final_forms
from sitekit.wording import fill
from solver.explorer import (
    MAX_ROWS,
    Exploration,
    ExplorerFault,
    distinct_trials,
    explore,
    read_history,
    read_row,
    read_words,
)
from solver.feedback import GREY, History
from solver.optimum import openers_by_mean, optimal_tree
from solver.pasted_games import max_typed_characters
from solver.typed_positions import read_position
from solver.wordlist import WordList
from solver.words import Rulebook
from wordlists.models import blocked_words

MAX_LISTED_WORDS = 40


@dataclass
class Row:
    """A row of the board. One that cannot be read has no tiles, and stays until it is removed."""

    text: str
    word: str = ""
    tiles: list[tuple[str, str, str]] = field(default_factory=list)  # letter, colour, meaning
    words_left: int | None = None


@dataclass(frozen=True)
class Refused:
    """What was typed in a field and not taken, and why."""

    text: str = ""
    reason: str = ""


def explorer_url(
    history: History,
    rulebook: Rulebook = Rulebook.GOLF,
    *,
    hard_mode: bool = False,
    tried: str | Sequence[str] | None = None,
    list_name: str = "",
) -> str:
    query = {
        "list": list_name,
        "row": [_row_text(*row) for row in history],
        "rules": rulebook is not Rulebook.GOLF and rulebook.value,
        "hard_mode": hard_mode and "true",
        "try": tried,
    }
    return reverse("explorer", query={name: value for name, value in query.items() if value})


@require_safe
def explorer_page(request: HttpRequest) -> HttpResponse:
    spend(request, "explorer")
    rulebook = Rulebook.CLASSIC if request.GET.get("rules") == Rulebook.CLASSIC else Rulebook.GOLF
    hard_mode = request.GET.get("hard_mode") == "true"
    now = timezone.now()
    stored = list_of_page(request.GET, now)
    words, list_name = stored.words, stored.name
    texts, not_added = _with_added(request.GET.getlist("row"), request.GET.get("add", ""), words)
    tried, not_tried = _tried_words(request.GET.getlist("try"), words)

    rows = [_board_row(text, words) for text in texts[: MAX_ROWS + 1]]
    context: dict[str, Any] = {
        "words": words,
        "list_name": list_name,
        "list_choices": list_choices(),
        # One too many, so that a paste is refused and not cut.
        "max_characters": max_typed_characters(words.length) + 1,
        "start_url": explorer_url([], list_name=list_name),
        "rows": rows,
        "classic": rulebook is Rulebook.CLASSIC,
        "hard_mode": hard_mode,
        "add_text": not_added.text,
        "add_fault": not_added.reason,
        "verdicts": [(word, "") for word in tried],
        "try_text": not_tried.text,
        "try_fault": not_tried.reason,
        "url": explorer_url(
            _readable(texts, words), rulebook, hard_mode=hard_mode, tried=tried, list_name=list_name
        ),
    }
    try:
        exploration = explore(
            read_history(texts, words=words),
            rulebook,
            hard_mode=hard_mode,
            tried=tried,
            blocked=blocked_words(stored.key),
            words=words,
        )
    except ExplorerFault as fault:
        context |= {
            "fault": fault,
            "fault_message": worded(fault),
            "reminder": _reminder(fault, texts, words),
        }
    else:
        context |= _findings(exploration)
        if stored.is_original and not (rows or hard_mode):
            context |= {
                "openers": openers_by_mean(),
                "best_by_worst_case": optimal_tree(rulebook).opener,
            }
        for row, words_left in zip(rows, exploration.words_left, strict=True):
            row.words_left = words_left
    return render(request, "games/review/explorer.html", context)


def _findings(exploration: Exploration) -> dict[str, Any]:
    trials, pick = exploration.trials, exploration.suggestions[0]
    return {
        "candidates": exploration.candidates,
        "lists_candidates": len(exploration.candidates) <= MAX_LISTED_WORDS,
        "outlook": _outlook(exploration),
        "turn_note": turn_note(exploration),
        "suggestions": [picture_of(split) for split in exploration.suggestions],
        "verdicts": [(trial.played.guess, explanation(trial, played=False)) for trial in trials],
        "trial_pictures": trials and side_by_side([trial.played for trial in trials], pick),
    }


def _outlook(exploration: Exploration) -> str:
    count = len(exploration.candidates)
    if exploration.is_solved:
        message = ngettext("{count:,} word left.", "{count:,} words left.", count)
    else:
        message = ngettext(
            "{count:,} word left. Best next guess: {word}.",
            "{count:,} words left. Best next guess: {word}.",
            count,
        )
    return fill(message, count=count, word=exploration.suggestions[0].in_capitals)


def _with_added(texts: list[str], typed: str, words: WordList) -> tuple[list[str], Refused]:
    """Adds all the typed rows or, if any is refused, none, so that the rows keep their order."""
    try:
        added = [_row_text(*row) for row in read_position(typed, words=words)]
    except ExplorerFault as fault:
        return texts, Refused(typed, worded(fault))
    if added and (excess := len(texts) + len(added) - MAX_ROWS) > 0:
        message = ngettext(
            "The board holds {limit} rows. Remove one first.",
            "The board holds {limit} rows. Remove {excess} first.",
            excess,
        )
        return texts, Refused(typed, fill(message, limit=MAX_ROWS, excess=excess))
    return [*texts, *added], Refused()


def _tried_words(entries: Sequence[str], words: WordList) -> tuple[list[str], Refused]:
    tried: list[str] = []
    refused = Refused()
    for typed in entries:
        try:
            tried = distinct_trials([*tried, *read_words(typed, words=words)])
        except ExplorerFault as fault:
            refused = Refused(typed, worded(fault))
    return tried, refused


def _reminder(fault: ExplorerFault, texts: Sequence[str], words: WordList) -> str:
    """Asks for the colours if the row that fits no answer is still all grey, as new rows start."""
    if fault.code != "no_answer_fits" or fault.row is None:
        return ""
    word, colours = read_row(texts[fault.row - 1], words=words)
    if colours != GREY * words.length:
        return ""
    message = _("Row {row}: set the colours of {word}. No answer fits it all grey.")
    return fill(message, row=fault.row, word=words.capitals(word))


def _readable(texts: Sequence[str], words: WordList) -> History:
    history = []
    for text in texts[:MAX_ROWS]:
        with suppress(ExplorerFault):
            history.append(read_row(text, words=words))
    return history


def _board_row(text: str, words: WordList) -> Row:
    try:
        word, colours = read_row(text, words=words)
    except ExplorerFault:
        return Row(text)
    [shown] = with_final_forms([word], words)
    tiles = [(letter, c, str(MEANINGS[c])) for letter, c in zip(shown, colours, strict=True)]
    return Row(_row_text(word, colours), word, tiles)


def _row_text(word: str, colours: str) -> str:
    # A hyphen is the one separator that an address shows as it is.
    return f"{word}-{colours}"
