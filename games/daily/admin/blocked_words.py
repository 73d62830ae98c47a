from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from games.daily import days
from games.daily.admin.puzzles import tell_of_redrawn
from games.daily.puzzles import list_key_on
from games.daily.schedule import block_word, check_block, days_to_come_with
from games.models import BlockedWord
from sitekit.refusals import as_form_error
from wordlists.models import StoredList


class BlockedWordForm(forms.ModelForm[BlockedWord]):
    # Longer than a word, since marks may be typed apart from their letters.
    word = forms.CharField(max_length=30)
    word_list = forms.ModelChoiceField(
        StoredList.objects.all(), required=False, empty_label="Today's list"
    )
    # The order of cleaning: a word is checked against its list.
    field_order = ["word_list", "word"]

    def clean_word_list(self) -> StoredList:
        chosen: StoredList | None = self.cleaned_data["word_list"]
        return chosen or StoredList.objects.get(pk=list_key_on(days.today(timezone.now())))

    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"]
        if stored := self.cleaned_data.get("word_list"):
            word = stored.words.spell(word)
            with as_form_error():
                check_block(word, stored.key)
        return word


@admin.register(BlockedWord)
class BlockedWordAdmin(admin.ModelAdmin[BlockedWord]):
    form = BlockedWordForm
    list_display = fields = ("word", "word_list")
    list_filter = [("word_list", admin.RelatedOnlyFieldListFilter)]
    search_fields = ["word"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        now = timezone.now()
        losing_it = list(days_to_come_with(obj.word, now, obj.word_list_id))
        obj.pk = block_word(obj.word, now, obj.word_list_id).pk
        tell_of_redrawn(request, losing_it)
