from typing import Any

from django import forms
from django.conf import settings
from django.conf.locale import LANG_INFO
from django.contrib import admin
from django.http import HttpRequest

from sitekit.admin import OneRowAdmin
from sitekit.languages import limit_languages, offered_languages
from wordlesite.languages.models import OfferedLanguages


class OfferedLanguagesForm(forms.ModelForm[OfferedLanguages]):
    codes = forms.MultipleChoiceField(
        label="Languages",
        choices=lambda: [(code, LANG_INFO[code]["name"]) for code, _ in settings.LANGUAGES],
        widget=forms.CheckboxSelectMultiple,
        help_text="People choose among these in Settings. With one, there is no choice to make.",
        error_messages={"required": "Tick at least one language."},
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["codes"] = list(offered_languages())


@admin.register(OfferedLanguages)
class OfferedLanguagesAdmin(OneRowAdmin[OfferedLanguages]):
    form = OfferedLanguagesForm

    def save_model(self, request: HttpRequest, obj: OfferedLanguages, *_: Any, **__: Any) -> None:
        limit_languages(obj.codes)
