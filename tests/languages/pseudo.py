"""A language in which whatever was translated or localised can be told from what was not.

Its letters are Unicode's full-width ones, and its numbers have Arabic separators.
"""

import re
from html.parser import HTMLParser
from string import ascii_letters

import polib
from django.conf import settings
from django.utils import dates

from tests.languages.catalogues import DOMAINS, MARKUP, PARAMETER, catalogue, is_a_date_format

CODE = "qps"
DECIMAL_SEPARATOR = "\N{ARABIC DECIMAL SEPARATOR}"
THOUSAND_SEPARATOR = "\N{ARABIC THOUSANDS SEPARATOR}"

_FULL_WIDTH = {ord(letter): ord(letter) + 0xFEE0 for letter in ascii_letters}
_KEPT = re.compile(f"({PARAMETER.pattern}|{MARKUP.pattern})")
_LOCALISED_NUMBER = re.compile(rf"\d[{DECIMAL_SEPARATOR}{THOUSAND_SEPARATOR}]\d")
# A word in capitals is a guess, or the like of CSV.
_ENGLISH = re.compile(r"[A-Za-z]+[a-z]|\d[.,]\d+")
_DATA = re.compile(r"\bzz\S*|\S*(://|@)\S*", re.IGNORECASE)

_READ_ATTRIBUTES = {"alt", "aria-label", "aria-valuetext", "label", "placeholder", "title"}
_UNREAD_TAGS = {"code", "script", "style", "textarea"}
_VOID_TAGS = {"br", "col", "hr", "img", "input", "link", "meta", "wbr"}


def translated(message):
    parts = enumerate(_KEPT.split(message))
    return "".join(part if place % 2 else part.translate(_FULL_WIDTH) for place, part in parts)


def write_catalogues(folder):
    (target := folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    for domain in DOMAINS:
        entries = catalogue("de", domain)
        for entry in entries:
            if entry.msgid_plural:
                entry.msgstr_plural = {
                    0: translated(entry.msgid),
                    1: translated(entry.msgid_plural),
                }
            else:
                entry.msgstr = entry.msgid if is_a_date_format(entry) else translated(entry.msgid)
        # Django has these in every language that it knows.
        ours = {entry.msgid_with_context for entry in entries}
        for names in (dates.WEEKDAYS, dates.WEEKDAYS_ABBR, dates.MONTHS, dates.MONTHS_3):
            for name in set(map(str, names.values())) - ours:
                entries.append(polib.POEntry(msgid=name, msgstr=translated(name)))
        entries.save_as_mofile(target / f"{domain}.mo")


def faults_in_text(text):
    """English words, and numbers with English separators."""
    text = " ".join(text.split())
    found = _ENGLISH.findall(_DATA.sub("", text.replace(settings.SITE_NAME, "")))
    return [f"untranslated {found} in {text!r}"] if found else []


def faults_in_data(text):
    """For what a program reads."""
    return [f"a localised number in {text!r}"] if _LOCALISED_NUMBER.search(text) else []


def faults_in_page(html):
    reader = _Reader()
    reader.feed(html)
    return reader.faults


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.faults = []
        self.open = [("", True)]  # Each tag, and whether its text should be translated.

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        is_ours = self.open[-1][1] and _should_be_translated(attributes)
        is_preview = tag == "meta" and re.search("description|title", str(attrs[0]))
        for name, value in attributes.items():
            if name not in _READ_ATTRIBUTES and not (is_preview and name == "content"):
                self.faults += faults_in_data(f"{name}={value}")
            elif is_ours:
                self.faults += faults_in_text(value)
        if tag not in _VOID_TAGS:
            self.open.append((tag, is_ours and tag not in _UNREAD_TAGS))

    def handle_endtag(self, tag):
        if tag == self.open[-1][0]:
            self.open.pop()

    def handle_data(self, data):
        tag, is_ours = self.open[-1]
        if is_ours:
            self.faults += faults_in_text(data)
        elif tag in ("script", "style"):
            self.faults += faults_in_data(data)


def _should_be_translated(attributes):
    return (
        attributes.get("translate") != "no"
        and attributes.get("lang", CODE) == CODE
        and not {"word", "tile"} & set(attributes.get("class", "").split())
        and len(attributes.get("data-key", "")) != 1
    )
