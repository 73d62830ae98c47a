"""Adding a list and seeing what was read. `games` registers this, with the daily list's button."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html_join

from sitekit.refusals import Refusal
from solver.wordlist import max_words
from solver.words import LENGTH_NAMES, MAX_LENGTH, WORD_LENGTH
from wordlists import frequencies
from wordlists.drafting import OFFENSIVE_WORDS_WARNING, Draft, WordFile, draft_list, sample_of
from wordlists.files.word_files import MAX_FILE_MEGABYTES
from wordlists.final_forms import option_for
from wordlists.models import MAX_NAME_LENGTH, StoredList
from wordlists.storing import add_list, check_list

_SUMMARY = [
    "name",
    "answer_count",
    "guess_count",
    "length",
    "letters",
    "keys",
    "sample",
    "passed_over",
]
_NEED_WORDFREQ = ("language", "common")
_CHECKED_FORM = "checked_word_list_form"


class NewListForm(forms.ModelForm[StoredList]):
    name = forms.CharField(max_length=MAX_NAME_LENGTH, help_text="Such as spanish or newer-3158.")
    answers = forms.FileField(
        help_text="A plain list, a dictionary, a table of frequencies, or an array in JSON or "
        f"source code. All files together may have {MAX_FILE_MEGABYTES} MB."
    )
    guesses = forms.FileField(required=False, help_text="What may be guessed besides the answers.")
    length = forms.TypedChoiceField(
        label="Letters in a word",
        choices=[(length, length) for length in LENGTH_NAMES],
        coerce=int,
        initial=WORD_LENGTH,
        required=False,
        help_text=f"A list may have {max_words(WORD_LENGTH):,} words of up to five letters, "
        f"or {max_words(MAX_LENGTH):,} longer ones.",
    )
    language = forms.CharField(
        required=False,
        max_length=35,
        widget=forms.TextInput({"autocapitalize": "none"}),
        help_text="Such as de or pt-BR. Only for choosing common words.",
    )
    common = forms.IntegerField(
        label="Common words",
        required=False,
        min_value=1,
        help_text="Such as 2000. Only that many of the first file's words are then answers, the "
        "commonest by wordfreq. The rest are guesses.",
    )
    affixes = forms.FileField(
        label="Hunspell .aff",
        required=False,
        help_text="Only with a .dic file. It tells the encoding, and which stems are no words.",
    )
    keyboard = forms.CharField(
        required=False,
        max_length=500,
        widget=forms.TextInput({"class": "vTextField", "autocapitalize": "none"}),
        help_text="Rows of keys, such as qwertyuiop asdfghjklñ zxcvbnm. "
        "Any other letter is then read as its base letter: Á as A.",
    )
    final_forms = forms.CharField(
        required=False,
        max_length=100,
        widget=forms.TextInput({"class": "vTextField", "autocapitalize": "none"}),
        help_text="Pairs that are played as one letter. "
        f"Greek has {option_for('Greek')}, and Hebrew has {option_for('Hebrew')}",
    )
    draft: Draft

    def clean(self) -> None:
        if not self.errors:
            try:
                self.read_files()
            except Refusal as refusal:
                self.add_error(None, refusal.message)
        if self.errors:
            # A browser clears file fields when the form comes back. Ask for each again, since a
            # list that was stored without its guesses could not be corrected.
            for field, file in self.files.items():
                if field in self.fields:
                    self.add_error(field, f"To send {file}, choose it again.")

    def read_files(self) -> None:
        given = self.cleaned_data
        self.draft = draft_list(
            word_file(given["answers"]),
            word_file(given["guesses"]) if given["guesses"] else None,
            given["keyboard"],
            given["affixes"].read() if given["affixes"] else None,
            given["length"] or WORD_LENGTH,
            given["final_forms"],
            given["language"],
            given["common"],
        )
        check_list(given["name"], self.draft.words)

    def _post_clean(self) -> None:
        """Skips the model's validation.

        `check_list` does it instead, and accepts the same list twice.
        """


def word_file(upload: "UploadedFile[bytes]") -> WordFile:
    return WordFile(upload.name or "", upload.read())


class StoredListAdmin(admin.ModelAdmin[StoredList]):
    list_display = ["name", "answer_count", "guess_count", "length", "alphabet"]
    actions = None
    add_form = NewListForm

    def add_view(
        self, request: HttpRequest, form_url: str = "", extra_context: Any = None
    ) -> HttpResponse:
        """Reads the files before Django opens its transaction, which on SQLite stops guesses."""
        if request.method == "POST" and self.has_add_permission(request):
            form = self.get_form(request)(request.POST, request.FILES)
            form.full_clean()
            setattr(request, _CHECKED_FORM, form)
        return super().add_view(request, form_url, extra_context)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **options: Any
    ) -> Any:
        if checked := getattr(request, _CHECKED_FORM, None):
            return lambda *_, **__: checked
        form = self.add_form if obj is None else self.form
        return super().get_form(request, obj, change, **{**options, "form": form})

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj:
            return _SUMMARY
        hidden = () if frequencies.is_installed() else _NEED_WORDFREQ
        return [name for name in self.add_form.declared_fields if name not in hidden]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: StoredList | None = None) -> bool:
        return not (obj and obj.is_original) and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """Needs no permission for the list's `StoredWords`, since that model has none to give."""
        deleted, counts, _, protected = super().get_deleted_objects(objs, request)
        return deleted, counts, set(), protected

    def save_model(self, request: HttpRequest, obj: StoredList, form: Any, change: bool) -> None:
        stored = add_list(form.cleaned_data["name"], *form.draft)
        obj.pk, obj.name = stored.pk, stored.name

    def response_add(
        self, request: HttpRequest, obj: StoredList, *_: Any, **__: Any
    ) -> HttpResponse:
        self.message_user(request, f"The list {obj} is stored. Check what was read.")
        self.message_user(request, OFFENSIVE_WORDS_WARNING, messages.WARNING)
        return redirect("admin:wordlists_storedlist_change", obj.pk)

    @admin.display(description="alphabet")
    def letters(self, stored: StoredList) -> str:
        capitals = map(stored.words.capitals, stored.alphabet)
        return f"{' '.join(capitals)} ({len(stored.alphabet)} letters)"

    def keys(self, stored: StoredList) -> str:
        # Key by key, or a row as long as a word would end in a final form.
        return "  ".join("".join(map(stored.words.capitals, row)) for row in stored.words.key_rows)

    def sample(self, stored: StoredList) -> str:
        return ", ".join(map(stored.words.capitals, sample_of(stored.words)))

    @admin.display(description="notes")
    def passed_over(self, stored: StoredList) -> str:
        return format_html_join("", "<p>{}</p>", ([note] for note in stored.notes)) or "None."
