"""The shipped translations, and the parts of a message that a translator leaves alone."""

import re

import polib

from tests.stack.site import PROJECT

LOCALE = PROJECT / "locale"
DOMAINS = ("django", "djangojs")
PARAMETER = re.compile(r"%(?:\(\w+\))?[sd]|\{\w+[^{}]*\}|%%")
MARKUP = re.compile(r"</?\w[^<>]*>|&\w+;")


def catalogue(locale, domain, folder=LOCALE):
    return polib.pofile(folder / locale / "LC_MESSAGES" / f"{domain}.po")


def is_a_date_format(entry):
    return (entry.msgctxt or "").startswith("date format")
