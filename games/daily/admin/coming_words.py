"""The coming month's words on one page, where an admin can block any of them."""

from datetime import datetime, timedelta

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone

from games.daily import days
from games.daily.schedule import block_word, days_to_come_with, draw_through
from games.models import BlockedWord, Puzzle
from sitekit.refusals import Refusal
from solver.words import MAX_LENGTH
from wordlists.models import StoredList, blocked_words

DAYS_SHOWN = 31


class _BlockForm(forms.Form):
    word_list = forms.ModelChoiceField(StoredList.objects.all())
    word = forms.CharField(max_length=MAX_LENGTH)


def coming_words_view(
    request: HttpRequest, blocked_admin: admin.ModelAdmin[BlockedWord]
) -> HttpResponse:
    site, now = blocked_admin.admin_site, timezone.now()
    puzzle_admin = site.get_model_admin(Puzzle)
    may_block = blocked_admin.has_add_permission(request)
    if not puzzle_admin.has_view_permission(request):
        raise PermissionDenied
    if request.method == "POST":
        if not may_block:
            raise PermissionDenied
        return redirect(request.path + _block(request, blocked_admin, now))
    puzzles = _coming_puzzles(now)
    first, last = puzzles[0], puzzles[-1]
    puzzle_admin.log_change(request, first, f"Revealed the answers of {first.date} to {last.date}.")
    context = {
        "title": "The coming month's words",
        "opts": blocked_admin.opts,
        "may_block": may_block,
        "rows": [
            (puzzle, puzzle.words.capitals(puzzle.answer), puzzle.words.allows(puzzle.answer))
            for puzzle in puzzles
        ],
    }
    return render(request, "admin/games/coming_words.html", context | site.each_context(request))


def _coming_puzzles(now: datetime) -> list[Puzzle]:
    """From tomorrow. Days that had no puzzle are drawn now, so the words shown are final."""
    today = days.today(now)
    draw_through(last_day := today + timedelta(DAYS_SHOWN), now)
    return list(Puzzle.objects.filter(date__gt=today, date__lte=last_day).order_by("date"))


def _block(
    request: HttpRequest, blocked_admin: admin.ModelAdmin[BlockedWord], now: datetime
) -> str:
    """Returns the anchor of the row that changed, if any.

    The form names a word and not a day, so that a second click cannot block the day's new word.
    """
    if not (form := _BlockForm(request.POST)).is_valid():
        messages.error(request, "Nothing was blocked, since that word or its list was not found.")
        return ""
    stored, word = form.cleaned_data["word_list"], form.cleaned_data["word"]
    shown = stored.words.capitals(word)
    if word in blocked_words(stored.key):
        messages.info(request, f"{shown} is already blocked.")
        return ""
    losing_it = list(days_to_come_with(word, now, stored.key))
    try:
        blocked = block_word(word, now, stored.key)
    except Refusal as refusal:
        messages.error(request, refusal.message)
        return ""
    blocked_admin.log_addition(request, blocked, [{"added": {}}])
    messages.success(request, f"{shown} is blocked.")
    return f"#puzzle-{losing_it[0].number}" if losing_it else ""
