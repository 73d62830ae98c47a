"""Words the solver's refusals in the reader's language."""

from django.utils.translation import gettext, ngettext

from sitekit.wording import fill, spelled_length
from solver.faults import Fault, PluralTemplate
from solver.words import LENGTH_NAMES

_LENGTHS_BY_NAME = {name: length for length, name in LENGTH_NAMES.items()}


def worded(fault: Fault) -> str:
    """In English, this is `fault.message`."""
    whole = fault.whole
    parameters = {name: _worded_parameter(name, value) for name, value in whole.params.items()}
    message = _translated(whole.template)
    return fill(message, **parameters) if parameters else message


def _translated(template: str) -> str:
    if isinstance(template, PluralTemplate):
        return ngettext(template.one, template.many, template.amount)
    return gettext(template)


def _worded_parameter(name: str, value: object) -> object:
    if isinstance(value, Fault):
        return worded(value)
    if name == "length" and isinstance(value, str):
        return spelled_length(_LENGTHS_BY_NAME[value])
    return value
