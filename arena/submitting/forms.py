from collections.abc import Collection
from datetime import datetime
from pathlib import PurePath
from typing import Any

from django import forms
from django.contrib.auth.models import User

from arena.entries.forms import VERBATIM
from arena.judge import Runtime
from arena.models import MAX_NAME_LENGTH
from arena.submitting.destinations import DestinationField


class UploadForm(forms.Form):
    code = forms.CharField(
        label="Program",
        required=False,
        strip=False,
        widget=forms.Textarea({**VERBATIM, "rows": 18, "wrap": "off"}),
    )
    file = forms.FileField(
        required=False,
        help_text="A Python program, a WebAssembly module or a tree. "
        "A file takes the place of the editor's text.",
    )
    attached_source = forms.FileField(
        label="The module's source",
        required=False,
        help_text="Optional, with a WebAssembly module: one text file, for readers.",
    )
    name = forms.CharField(max_length=MAX_NAME_LENGTH, required=False, help_text="For the board.")
    published = forms.BooleanField(label="Let anyone read the source", required=False)

    def __init__(self, *args: Any, author: User, now: datetime, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["rules"] = DestinationField(
            author, now, label="Board", widget=forms.RadioSelect
        )
        self.order_fields(["code", "file", "attached_source", "name", "rules"])

    def keep_to_its_contest(self, runtimes: Collection[Runtime]) -> None:
        """The page names the contest, so the form offers no other place."""
        self.fields["rules"].widget = forms.HiddenInput()
        # Set on the bound fields, because validation has already made those with the default texts.
        self["file"].help_text = "A program. A file takes the place of the editor's text."
        self["name"].help_text = "For the standings."
        self["published"].label = "Let others read the source once the contest is final"
        if Runtime.WASM not in runtimes:
            del self.fields["attached_source"]
        if Runtime.PYTHON not in runtimes:
            del self.fields["code"]
            self.fields["file"].required = True
            self["file"].help_text = "A WebAssembly module."
            self["attached_source"].help_text = "Optional: one text file, for readers."

    @property
    def details(self) -> dict[str, list[forms.BoundField]]:
        """What stands beside the editor, in the shape that components/_fields.html draws."""
        return {"visible_fields": [each for each in self.visible_fields() if each.name != "code"]}

    def clean(self) -> dict[str, Any]:
        fields = self.cleaned_data
        if file := fields.get("file"):
            content, default_name = file.read(), PurePath(file.name).stem
        else:
            # Browsers send each line end as two bytes, which would count against the program's
            # size.
            content = fields.get("code", "").replace("\r\n", "\n").encode()
            default_name = "Untitled"
        if not content.strip() and not self.errors:
            raise forms.ValidationError("Write a program in the editor, or choose a file.")
        return fields | {"content": content, "name": fields.get("name") or default_name}
