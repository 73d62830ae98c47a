from pathlib import PurePath
from typing import Any

from django import forms

from arena.boards import Filters
from arena.models import MAX_NAME_LENGTH
from solver.words import Rulebook, is_answer

RULEBOOK_LABELS = {
    Rulebook.GOLF: f"Golf: guess only the {len(Rulebook.GOLF.guesses)} answers",
    Rulebook.CLASSIC: f"Classic: guess any of {len(Rulebook.CLASSIC.guesses)} words",
}
_VERBATIM = {"spellcheck": "false", "autocapitalize": "off", "autocomplete": "off"}


class UploadForm(forms.Form):
    code = forms.CharField(
        label="Program",
        required=False,
        strip=False,
        widget=forms.Textarea({**_VERBATIM, "rows": 18, "wrap": "off"}),
    )
    file = forms.FileField(
        required=False,
        help_text="A Python program or a tree. A file takes the place of the editor's text.",
    )
    name = forms.CharField(max_length=MAX_NAME_LENGTH, required=False, help_text="For the board.")
    rules = forms.ChoiceField(
        label="Rulebook",
        choices=[(rulebook.value, label) for rulebook, label in RULEBOOK_LABELS.items()],
        widget=forms.RadioSelect,
    )
    published = forms.BooleanField(label="Let anyone read the source", required=False)

    @property
    def details(self) -> dict[str, list[forms.BoundField]]:
        """What stands beside the editor, in the shape that components/fields.html draws."""
        return {"visible_fields": [field for field in self if field.name != "code"]}

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if file := fields.get("file"):
            content, default_name = file.read(), PurePath(file.name).stem
        else:
            # Browsers send each line end as two bytes, and size is a contest.
            content = fields.get("code", "").replace("\r\n", "\n").encode()
            default_name = "Untitled"
        if not content.strip() and not self.errors:
            raise forms.ValidationError("Write a program in the editor, or choose a file.")
        return fields | {"content": content, "name": fields.get("name") or default_name}


class BoardForm(forms.Form):
    show = forms.ChoiceField(
        choices=[("best", "Each author's best"), ("all", "All entries")], required=False
    )
    sort = forms.ChoiceField(
        label="Sort by",
        choices=[("rank", "Rank"), ("mean", "Mean"), ("size", "Size")],
        required=False,
    )
    max_bytes = forms.IntegerField(
        label="Bytes, at most",
        min_value=0,
        required=False,
        widget=forms.NumberInput({"placeholder": "Any"}),
    )
    programs_only = forms.BooleanField(required=False)
    hard_mode = forms.BooleanField(label="Obeys hard mode", required=False)

    def filters(self) -> Filters:
        """A field in error shows its message and filters nothing."""
        self.is_valid()
        fields = self.cleaned_data
        return Filters(
            best_only=fields.get("show") != "all",
            programs_only=fields["programs_only"],
            hard_mode=fields["hard_mode"],
            max_bytes=fields.get("max_bytes"),
            sort=fields.get("sort") or "rank",
        )


class ReplayForm(forms.Form):
    answer = forms.CharField(
        required=False, widget=forms.TextInput({**_VERBATIM, "placeholder": "crane"})
    )

    def clean_answer(self) -> str:
        word: str = self.cleaned_data["answer"].lower()
        if word and not is_answer(word):
            raise forms.ValidationError("That is not one of the answers. Try another word.")
        return word

    def chosen_answer(self) -> str:
        return self.cleaned_data["answer"] if self.is_valid() else ""
