from typing import Any

from django import forms

from solver.wordlist import ORIGINAL, WordList

VERBATIM = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}


class ReplayForm(forms.Form):
    answer = forms.CharField(required=False, widget=forms.TextInput(VERBATIM))

    def __init__(self, *args: Any, words: WordList = ORIGINAL, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._words = words
        example = "crane" if words.is_answer("crane") else words.answers[0]
        self.fields["answer"].widget.attrs["placeholder"] = words.alphabet.with_final_form(example)

    def clean_answer(self) -> str:
        word = self._words.spell(self.cleaned_data["answer"])
        if word and not self._words.is_answer(word):
            raise forms.ValidationError("That is not one of the answers. Try another word.")
        return word

    def chosen_answer(self) -> str:
        return self.cleaned_data["answer"] if self.is_valid() else ""
