"""Times that are typed as a wall clock shows them, in a zone that the same form names."""

from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from django import forms
from django.utils import timezone

from arena.contests.checks import known_zones

# Far from the calendar's ends, where changing zone overflows.
_YEARS = range(2000, 2200)


def _zone_choices() -> list[tuple[str, str]]:
    names = sorted(known_zones() | {timezone.get_default_timezone_name()})
    return [(name, name.replace("_", " ")) for name in names]


class WallClockField(forms.DateTimeField):
    widget = forms.DateTimeInput({"type": "datetime-local"})
    default_error_messages = {"invalid": "Enter a date and a time, such as 2030-06-15 18:00."}

    def to_python(self, value: Any) -> datetime | None:
        try:
            moment = super().to_python(value)
        except forms.ValidationError as error:
            if error.code != "ambiguous_timezone":
                raise
            raise forms.ValidationError(
                f"The clocks change then in {timezone.get_current_timezone_name()}, so that time "
                "comes twice or not at all. Choose another, or give it in UTC."
            ) from None
        if moment and moment.year not in _YEARS:
            raise forms.ValidationError(f"Enter a year from {_YEARS[0]} to {_YEARS[-1]}.")
        # In UTC, because Python compares two times of one zone by their wall clocks, which is wrong
        # when the clocks change.
        return moment and moment.astimezone(UTC)


class ZonedForm(forms.Form):
    """It offers the site's zone, and static/js/local-times.js changes that to the reader's."""

    time_zone = forms.ChoiceField(choices=_zone_choices, initial=timezone.get_default_timezone_name)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["time_zone"].widget.attrs["data-readers-zone"] = not self.is_bound

    def full_clean(self) -> None:
        name = self.data.get("time_zone", "")
        with timezone.override(ZoneInfo(name) if name in known_zones() else None):
            super().full_clean()
