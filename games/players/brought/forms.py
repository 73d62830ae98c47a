"""The two ways to bring a record: typed from a screen, or pasted as JSON."""

from datetime import date
from typing import TYPE_CHECKING, Any

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from games.models.records import WIN_COLUMNS
from games.players.brought.figures import MAX_PLAYED, Figures
from games.players.brought.saved_statistics import read_saved_statistics

if TYPE_CHECKING:
    from django_stubs_ext import StrPromise


def _count(label: "StrPromise", *, required: bool = True) -> forms.IntegerField:
    widget = forms.NumberInput({"inputmode": "numeric"})
    return forms.IntegerField(
        label=label, required=required, min_value=0, max_value=MAX_PLAYED, widget=widget
    )


class TypedRecordForm(forms.Form):
    played = _count(pgettext_lazy("a number of games", "Played"))
    win_percent = forms.FloatField(
        label=gettext_lazy("Win % (optional)"), required=False, min_value=0, max_value=100
    )
    current_streak = _count(gettext_lazy("Current streak"))
    best_streak = _count(gettext_lazy("Best streak"))
    won_in_1 = _count(gettext_lazy("Won in 1"), required=False)
    won_in_2 = _count(gettext_lazy("Won in 2"), required=False)
    won_in_3 = _count(gettext_lazy("Won in 3"), required=False)
    won_in_4 = _count(gettext_lazy("Won in 4"), required=False)
    won_in_5 = _count(gettext_lazy("Won in 5"), required=False)
    won_in_6 = _count(gettext_lazy("Won in 6"), required=False)
    as_of = forms.DateField(
        label=gettext_lazy("Date of these figures"),
        required=False,
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        help_text=gettext_lazy("Leave it empty for today."),
    )

    def figures(self) -> Figures:
        typed = self.cleaned_data
        return Figures(
            played=typed["played"],
            wins=[typed[column] or 0 for column in WIN_COLUMNS],
            current_streak=typed["current_streak"],
            best_streak=typed["best_streak"],
            win_percent=typed["win_percent"],
        )

    def day(self, today: date) -> date:
        return self.cleaned_data["as_of"] or today

    def clean(self) -> dict[str, Any]:
        # Empty boxes would make every game a loss.
        if not self.errors and all(self.cleaned_data[column] is None for column in WIN_COLUMNS):
            raise forms.ValidationError(_("Fill in the wins by guesses, from the screen's bars."))
        return self.cleaned_data


class PastedRecordForm(forms.Form):
    # Its form is folded away until it is refused. The focus then brings the cause into view.
    saved = forms.CharField(
        label=gettext_lazy("Saved statistics"),
        widget=forms.Textarea({"rows": 5, "spellcheck": "false", "dir": "ltr", "autofocus": True}),
        help_text=gettext_lazy(
            "The JSON that the other site keeps in your browser's local storage, under a "
            "name such as “statistics” or “gameStats”."
        ),
    )

    def figures(self) -> Figures:
        return read_saved_statistics(self.cleaned_data["saved"])

    def day(self, today: date) -> date:
        return today
