from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.utils import timezone

from games.daily import days
from games.daily.admin.coming_words import coming_words_view
from games.daily.admin.puzzles import tell_of_redrawn
from games.daily.puzzles import list_key_on
from games.daily.schedule import block_word, block_words, check_block, days_to_come_with
from games.models import BlockedWord
from sitekit.refusals import Refusal, as_form_error
from wordlists.admin import word_file
from wordlists.drafting import WordsToBlock, read_words_to_block
from wordlists.models import StoredList

FILE_HELP = "Read like any word file. They never become a day's word, and may still be guessed."


def _list_field() -> forms.Field:
    return forms.ModelChoiceField(
        StoredList.objects.all(), required=False, empty_label="Today's list"
    )


def _or_todays(chosen: StoredList | None) -> StoredList:
    return chosen or StoredList.objects.get(pk=list_key_on(days.today(timezone.now())))


class BlockedFileForm(forms.Form):
    word_list = _list_field()
    file = forms.FileField(label="Words", help_text=FILE_HELP)


class BlockedWordForm(forms.ModelForm[BlockedWord]):
    # Longer than a word, since marks may be typed apart from their letters.
    word = forms.CharField(max_length=30)
    word_list = _list_field()
    # The order of cleaning: a word is checked against its list.
    field_order = ["word_list", "word"]

    def clean_word_list(self) -> StoredList:
        return _or_todays(self.cleaned_data["word_list"])

    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"]
        if stored := self.cleaned_data.get("word_list"):
            word = stored.words.spell(word)
            with as_form_error():
                check_block(word, stored.key)
        return word


def block_and_tell(
    model_admin: admin.ModelAdmin[Any], request: HttpRequest, stored: StoredList, read: WordsToBlock
) -> None:
    blocking = block_words(read.words, timezone.now(), stored.key)
    if blocking.blocked:
        model_admin.log_change(request, stored, f"Blocked words: {len(blocking.blocked):,}.")
    messages.success(request, " ".join(blocking.sentences(stored.words)))
    for note in read.notes:
        messages.warning(request, note)


@admin.register(BlockedWord)
class BlockedWordAdmin(admin.ModelAdmin[BlockedWord]):
    form = BlockedWordForm
    list_display = fields = ("word", "word_list")
    list_filter = [("word_list", admin.RelatedOnlyFieldListFilter)]
    search_fields = ["word"]

    def get_urls(self) -> list[URLPattern]:
        guarded = self.admin_site.admin_view
        return [
            path("from-file/", guarded(self.file_view), name="games_blockedword_file"),
            path("coming-month/", guarded(self.coming_view), name="games_coming_words"),
            *super().get_urls(),
        ]

    def coming_view(self, request: HttpRequest) -> HttpResponse:
        return coming_words_view(request, self)

    def file_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        is_sent = request.method == "POST"
        form = BlockedFileForm(request.POST, request.FILES) if is_sent else BlockedFileForm()
        if form.is_valid():
            stored = _or_todays(form.cleaned_data["word_list"])
            try:
                read = read_words_to_block(word_file(form.cleaned_data["file"]), stored.words)
                block_and_tell(self, request, stored, read)
            except Refusal as refusal:
                form.add_error("file", refusal.message)
            else:
                return redirect("admin:games_blockedword_changelist")
        context = {"title": "Block the words of a file", "opts": self.opts, "form": form}
        context |= self.admin_site.each_context(request)
        return render(request, "admin/games/blockedword/file.html", context)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        now = timezone.now()
        losing_it = list(days_to_come_with(obj.word, now, obj.word_list_id))
        obj.pk = block_word(obj.word, now, obj.word_list_id).pk
        tell_of_redrawn(request, losing_it)
