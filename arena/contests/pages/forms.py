from datetime import datetime
from typing import Any

from django import forms

from arena.contests.checks import (
    ListsOverlap,
    OneListMissing,
    check_overlap,
    draft_of,
    paired_lists,
)
from arena.contests.organising import highest_limits
from arena.contests.pages.times import WallClockField, ZonedForm
from arena.contests.words import (
    COMPETITION_CPU_SECONDS,
    COMPETITION_SIZE,
    DEFAULT_SIZE,
    MIN_SIZE,
    Lists,
    default_size,
)
from arena.judge import Runtime
from arena.models import RUNTIME_CHOICES
from arena.models.contests import (
    MAX_CONTEST_NAME_LENGTH,
    MAX_DESCRIPTION_LENGTH,
    Contest,
    RankBy,
    Repeat,
)
from arena.queue.limits import configured_limits
from solver.words import Rulebook
from wordlists.files import BadWordFile, Reading, read_words
from wordlists.models import ORIGINAL_KEY, StoredList

_FILES = {"practice_file": "Practice answers", "sealed_file": "Sealed answers"}
FIELD_AT_FAULT = {
    "invalid_name": "name",
    "invalid_starter": "starter",
    "invalid_deadline": "closes_at",
    "invalid_repeat": "repeat",
    "invalid_size": "size",
}
_SECTIONS = {
    "The contest": ("name", "description", "starter", "access"),
    "When": ("opens_at", "closes_at", "time_zone", "repeat"),
    "Rules": ("rulebook", "hard_mode", "rank_by", "coach_allowed"),
    "Words": ("scale", "word_list", "size"),
    "Or your own words": (*_FILES, "may_overlap"),
    "Limits": ("runtimes", "cpu_seconds", "max_program_bytes", "max_fuel"),
}


class _TextField(forms.CharField):
    def to_python(self, value: Any) -> str | None:
        """A browser counts a line end as one character, and sends it as two."""
        return super().to_python(value and value.replace("\r\n", "\n"))


class EditForm(forms.Form):
    name = forms.CharField(max_length=MAX_CONTEST_NAME_LENGTH)
    description = _TextField(
        label="Description or hand-out",
        max_length=MAX_DESCRIPTION_LENGTH,
        required=False,
        widget=forms.Textarea({"rows": 6}),
        help_text="Optional. Markdown, in which HTML stays text.",
    )
    starter = _TextField(
        label="Starter program",
        required=False,
        strip=False,
        widget=forms.Textarea({"rows": 3, "spellcheck": "false", "class": "starter-text"}),
        help_text="Optional. Python that members start from, in the kit and in the editor.",
    )


class ContestForm(EditForm, ZonedForm):
    access = forms.ChoiceField(
        label="Who may enter",
        choices=[("invited", "By invitation: only with its link"), ("public", "Public: anyone")],
        initial="invited",
        widget=forms.RadioSelect,
    )
    opens_at = WallClockField(label="Opens", required=False, help_text="Left empty, at once.")
    closes_at = WallClockField(label="Closes")
    repeat = forms.ChoiceField(
        choices=Repeat.choices,
        required=False,
        help_text="Each round has fresh lists, and members' final programs are carried over.",
    )
    rulebook = forms.ChoiceField(
        choices=[
            (Rulebook.GOLF.value, "Golf: only the answers may be guessed"),
            (Rulebook.CLASSIC.value, "Classic: any word of the word list may be guessed"),
        ],
        initial=Rulebook.GOLF.value,
        widget=forms.RadioSelect,
    )
    hard_mode = forms.BooleanField(required=False)
    rank_by = forms.ChoiceField(
        choices=[
            (
                RankBy.HISTOGRAM.value,
                "Histogram: the shortest worst game, then the fewest such",
            ),
            (RankBy.MEAN.value, "Mean: the fewest guesses a game"),
        ],
        initial=RankBy.HISTOGRAM.value,
        required=False,
        widget=forms.RadioSelect,
    )
    coach_allowed = forms.BooleanField(label="Allow the coach on the practice list", required=False)
    scale = forms.ChoiceField(
        choices=[
            ("classroom", f"Classroom: {DEFAULT_SIZE:,} answers"),
            (
                "competition",
                f"Competition: {COMPETITION_SIZE:,} answers "
                f"in {COMPETITION_CPU_SECONDS} CPU seconds",
            ),
        ],
        initial="classroom",
        required=False,
        widget=forms.RadioSelect,
        help_text="On a small list, such as a classroom's, good programs will tie at the optimum.",
    )
    runtimes = forms.MultipleChoiceField(
        label="Take only",
        choices=RUNTIME_CHOICES,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text="With none ticked, programs of any runtime may enter.",
    )
    cpu_seconds = forms.IntegerField(label="CPU seconds")
    max_program_bytes = forms.IntegerField(label="Program size, in bytes")
    max_fuel = forms.IntegerField(label="Fuel, for WebAssembly")
    word_list = forms.ModelChoiceField(StoredList.objects, initial=ORIGINAL_KEY, empty_label=None)
    size = forms.IntegerField(
        label="Answers in each list",
        min_value=MIN_SIZE,
        required=False,
        help_text="Left empty, by the scale. A practice list and a sealed one are drawn at random, "
        "and share no word.",
    )
    practice_file = forms.FileField(label=_FILES["practice_file"], required=False)
    sealed_file = forms.FileField(
        label=_FILES["sealed_file"],
        required=False,
        help_text="With both files nothing is drawn, and the contest cannot repeat. "
        "Their words are as long as the word list's.",
    )
    may_overlap = forms.BooleanField(label="The two files may share words", required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.notes: list[str] = []
        site = configured_limits()
        python, wasm = site.max_program_bytes, site.max_module_bytes
        defaults = {
            "cpu_seconds": f"{site.cpu_seconds:,.0f}, or a competition's {COMPETITION_CPU_SECONDS}",
            "max_program_bytes": f"{python:,} for Python and {wasm:,} for WebAssembly",
            "max_fuel": f"{site.max_fuel:,} instructions",
        }
        for name, most in highest_limits(Runtime).items():
            self.fields[name] = forms.IntegerField(
                label=self.fields[name].label,
                min_value=1,
                max_value=int(most),
                required=False,
                help_text=f"Left empty, the site's limit of {defaults[name]}.",
            )

    def sections(self) -> list[tuple[str, dict[str, list[forms.BoundField]]]]:
        """Titled groups of fields, each shaped like the form that components/_fields.html takes."""
        return [
            (title, {"visible_fields": [self[name] for name in names]})
            for title, names in _SECTIONS.items()
        ]

    def clean_practice_file(self) -> Reading | None:
        return self._reading_of("practice_file")

    def clean_sealed_file(self) -> Reading | None:
        return self._reading_of("sealed_file")

    def clean(self) -> None:
        if any(map(self.has_error, ("word_list", *_FILES))):
            return
        try:
            lists = self.own_lists()
        except OneListMissing:
            missing = next(name for name in _FILES if not self.cleaned_data[name])
            self.add_error(missing, "Give both files, or neither to have the lists drawn.")
            return
        if lists:
            self._check_the_files(lists)
        elif not (any(map(self.cleaned_data.get, ("size", "scale"))) or self.has_error("size")):
            self.add_error("size", "Say how many answers to draw, or give your own two files.")

    def draft(self, now: datetime) -> Contest:
        given = self.cleaned_data
        size, seconds = DEFAULT_SIZE, None
        if given["scale"] == "competition":
            size = COMPETITION_SIZE
            seconds = min(COMPETITION_CPU_SECONDS, int(configured_limits().cpu_seconds))
        worked_out = {
            "public": given["access"] == "public",
            "rank_by": given["rank_by"] or RankBy.HISTOGRAM,
            "size": given["size"] or default_size(given["word_list"], size),
            "cpu_seconds": given["cpu_seconds"] or seconds,
        }
        return draft_of(given | worked_out, now)

    def own_lists(self) -> Lists | None:
        readings = (self.cleaned_data[name] for name in _FILES)
        lists = paired_lists(*(reading.words if reading else None for reading in readings))
        return lists and lists.without_final_forms(self.cleaned_data["word_list"].words)

    def _reading_of(self, name: str) -> Reading | None:
        """At the length of the chosen list, whose field comes earlier and so is clean by now."""
        file, stored = self.cleaned_data[name], self.cleaned_data.get("word_list")
        if not (file and stored):
            return None
        try:
            reading = read_words(file.read(), length=stored.length)
        except BadWordFile as fault:
            raise forms.ValidationError(f"{file}: {fault}") from None
        if len(reading.words) < MIN_SIZE:
            found = " ".join(reading.words)
            message = f"{file}: it holds only “{found}”, and a list needs {MIN_SIZE} words or more."
            raise forms.ValidationError(message)
        return reading

    def _check_the_files(self, lists: Lists) -> None:
        for name, label in _FILES.items():
            self.notes += [f"{label}: {note}" for note in self.cleaned_data[name].notes]
        if overlap := lists.overlap():
            self.notes.append(overlap)
        try:
            check_overlap(lists, may_overlap=self.cleaned_data["may_overlap"])
        except ListsOverlap as fault:
            self.add_error("may_overlap", f"{fault} Change a file, or tick this box.")


class DeadlineForm(ZonedForm):
    closes_at = WallClockField(label="New deadline")

    field_order = ["closes_at"]


class FinalForm(forms.Form):
    program = forms.IntegerField(required=False)
