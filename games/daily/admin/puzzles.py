from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.defaultfilters import floatformat
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from games.daily.admin.spoilers import SpoilerAdmin
from games.daily.puzzles import list_key_on
from games.daily.schedule import days_to_come_with, schedule_word
from games.models import Puzzle
from games.models.puzzles import MAX_NOTE_LENGTH
from sitekit.refusals import Refusal
from wordlists.models import words_of


class ScheduleForm(forms.Form):
    date = forms.DateField(widget=forms.DateInput({"type": "date"}))
    word = forms.CharField(help_text="Any word of that day's length and alphabet, unless blocked.")
    note = forms.CharField(
        max_length=MAX_NOTE_LENGTH,
        required=False,
        widget=forms.TextInput({"class": "vLargeTextField"}),
        help_text="Optional. Players see it once they have finished.",
    )
    move = forms.BooleanField(
        label="Move it",
        required=False,
        help_text="If another day to come has this word, give that day a random one.",
    )
    # Hidden until the question arises.
    replace = forms.BooleanField(label="Replace it", required=False, widget=forms.HiddenInput)


def tell_of_redrawn(request: HttpRequest, puzzles: list[Puzzle]) -> None:
    for puzzle in puzzles:
        messages.warning(request, f"{puzzle} had that word, and now has a random one.")


def _warn_of_a_possible_slip(request: HttpRequest, puzzle: Puzzle) -> None:
    earlier = Puzzle.objects.filter(answer=puzzle.answer, date__lt=puzzle.date).first()
    if not puzzle.words.allows(puzzle.answer):
        messages.warning(request, "The list lacks that word, so check its spelling under Reveal.")
    if earlier:
        messages.warning(request, f"{earlier} had the same word.")


@admin.register(Puzzle)
class PuzzleAdmin(SpoilerAdmin):
    spoiler_field = "answer"
    list_display = fields = ("number", "date", "word", "played", "average", "word_list")
    list_select_related = ["tally", "word_list"]
    list_filter = [("word_list", admin.RelatedOnlyFieldListFilter)]
    date_hierarchy = "date"

    def word(self, puzzle: Puzzle) -> str:
        return self.spoiler(puzzle, puzzle)

    def _plain(self, row: Puzzle) -> str:
        word = super()._plain(row)
        return f"{word} ({row.note})" if row.note else word

    def played(self, puzzle: Puzzle) -> str:
        url = reverse("admin:games_game_changelist", query={"puzzle__number__exact": puzzle.pk})
        return format_html('<a href="{}">{}</a>', url, puzzle.tally.played)

    def average(self, puzzle: Puzzle) -> str | None:
        return floatformat(puzzle.tally.average, 2) or None

    # Numbers run without gaps and a played word is fixed, so `add_view` is the only way to write.
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = ScheduleForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            day, now = form.cleaned_data["date"], timezone.now()
            list_key = list_key_on(day)
            word = words_of(list_key).spell(form.cleaned_data["word"])
            losing_it = list(days_to_come_with(word, now, list_key).exclude(date=day))
            try:
                wishes = {name: form.cleaned_data[name] for name in ("move", "replace", "note")}
                puzzle = schedule_word(day, word, now, any_word=True, **wishes)
            except Refusal as refusal:
                if refusal.code == "already_chosen" or wishes["replace"]:
                    form.fields["replace"].widget = forms.CheckboxInput()
                form.add_error(None, refusal.message)
            else:
                self.log_change(request, puzzle, "Set the word.")
                self.message_user(request, f"{puzzle} has its word.")
                tell_of_redrawn(request, losing_it)
                _warn_of_a_possible_slip(request, puzzle)
                return redirect("admin:games_puzzle_changelist")
        context = {"title": "Set a future day's word", "opts": self.opts, "form": form}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/games/schedule.html", context)
