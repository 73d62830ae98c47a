from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from games.admin.puzzles import tell_of_redrawn
from games.models import BlockedWord
from games.schedule import block_word, check_block, days_to_come_with
from sitekit.refusals import Refusal


class BlockedWordForm(forms.ModelForm[BlockedWord]):
    def clean_word(self) -> str:
        word: str = self.cleaned_data["word"].lower()
        try:
            check_block(word)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.message) from None
        return word


@admin.register(BlockedWord)
class BlockedWordAdmin(admin.ModelAdmin[BlockedWord]):
    form = BlockedWordForm
    fields = ["word"]
    search_fields = ["word"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: BlockedWord, form: Any, change: bool) -> None:
        now = timezone.now()
        losing_it = list(days_to_come_with(obj.word, now))
        obj.pk = block_word(obj.word, now).pk
        tell_of_redrawn(request, losing_it)
