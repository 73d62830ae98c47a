"""The shipped translations are whole, up to date and safe to fill in."""

import gettext
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import allauth
import django
import polib
import pytest
import rest_framework
from django.conf import settings
from django.core.management import CommandError, call_command
from django.utils.translation import to_locale

from tests.languages.catalogues import DOMAINS, LOCALE, MARKUP, PARAMETER, catalogue
from tests.stack.site import PROJECT
from wordlesite import environment
from wordlesite.languages.management.commands.translations import SOURCES

LOCALES = sorted(path.name for path in LOCALE.iterdir())
LIBRARY_MESSAGES = "wordlesite/languages/library_messages.py"
every_catalogue = pytest.mark.parametrize(
    ("locale", "domain"), [(locale, domain) for locale in LOCALES for domain in DOMAINS]
)


def keys(entries):
    return {(each.msgctxt, each.msgid, each.msgid_plural) for each in entries if not each.obsolete}


def fault_of(entry):
    forms = list(entry.msgstr_plural.values()) or [entry.msgstr]
    english = f"{entry.msgid} {entry.msgid_plural}"
    wanted = set(PARAMETER.findall(english))
    given = [set(PARAMETER.findall(form)) for form in forms]
    if entry.fuzzy or not all(forms):
        return "missing or fuzzy"
    # A form for one number alone may spell it out, as in "one game".
    if given[-1] != wanted or any(each - wanted or len(wanted - each) > 1 for each in given):
        return "its parameters differ"
    if any(sorted(MARKUP.findall(form)) != sorted(MARKUP.findall(entry.msgid)) for form in forms):
        return "its tags differ"
    # A template does not escape a translation, and Python would take the others for a parameter.
    if any(_specials(form) - _specials(english) for form in forms):
        return 'it adds one of " < > & % { }'
    return None


def _specials(text):
    return set(PARAMETER.sub("", MARKUP.sub("", text))) & set('"<>&%{}')


def test_german_spanish_and_hebrew_are_shipped():
    assert {"de", "es", "he"} <= set(LOCALES)
    assert [to_locale(code) for code, _ in settings.LANGUAGES] == ["en", *LOCALES]


@every_catalogue
def test_every_message_has_a_sound_translation(locale, domain):
    entries = catalogue(locale, domain)
    assert len(entries) > 20
    assert {entry.msgid: fault for entry in entries if (fault := fault_of(entry))} == {}


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"msgstr": "<b>{word}</b> gewinnt"}, None),
        ({"msgstr": ""}, "missing or fuzzy"),
        ({"msgstr": "<b>{word}</b> gewinnt", "flags": ["fuzzy"]}, "missing or fuzzy"),
        ({"msgstr": "<b>{wort}</b> gewinnt"}, "its parameters differ"),
        ({"msgstr": "<b>Es</b> gewinnt"}, "its parameters differ"),
        ({"msgstr": "<b>{word} gewinnt"}, "its tags differ"),
        ({"msgstr": '"<b>{word}</b>" gewinnt'}, 'it adds one of " < > & % { }'),
    ],
)
def test_the_check_names_each_fault(fields, fault):
    assert fault_of(polib.POEntry(msgid="<b>{word}</b> wins", **fields)) == fault


@every_catalogue
def test_the_compiled_file_says_what_its_source_does(locale, domain):
    source = catalogue(locale, domain)
    compiled = polib.mofile(LOCALE / locale / "LC_MESSAGES" / f"{domain}.mo")
    assert compiled.metadata["Plural-Forms"] == source.metadata["Plural-Forms"]
    texts = [
        {each.msgid_with_context: (each.msgstr, each.msgstr_plural) for each in entries}
        for entries in (compiled, source)
    ]
    assert texts[0] == texts[1], "Run `manage.py translations`."
    plural = gettext.c2py(re.search(r"plural=([^;]+)", source.metadata["Plural-Forms"])[1])
    forms = set(map(plural, range(200)))
    assert all(forms <= set(each.msgstr_plural) for each in source if each.msgid_plural)


@pytest.mark.parametrize("domain", DOMAINS)
def test_every_parameter_of_ours_has_a_name(domain):
    ours = [each for each in catalogue("de", domain) if each.occurrences[0][0] != LIBRARY_MESSAGES]
    assert [each.msgid for each in ours if re.search(r"%[sd]|\{[\d:}]", each.msgid)] == []


def test_the_libraries_still_say_what_we_translate_for_them():
    theirs = {
        entry.msgid
        for library in (django, allauth, rest_framework)
        for path in Path(library.__file__).parent.glob("**/locale/de/LC_MESSAGES/django.mo")
        for entry in polib.mofile(path)
    }
    ours = {e.msgid for e in catalogue("de", "django") if (LIBRARY_MESSAGES, "") in e.occurrences}
    assert len(ours) > 50
    assert ours - theirs == set()


def test_no_message_of_a_script_escapes_the_catalogue():
    """xgettext passes over a call inside a template literal."""
    scripts = "".join(path.read_text() for path in (PROJECT / "static/js").rglob("*.js"))
    called = set(re.findall(r'(?:\bn?gettext\(|\bpgettext\("[^"]*",)\s*"([^"]*)"', scripts))
    assert called == {entry.msgid for entry in catalogue("de", "djangojs")}


@pytest.fixture(scope="module")
def extracted(tmp_path_factory):
    """The catalogues of a copy of the source, after one command has started French in it."""
    if not shutil.which("xgettext"):
        pytest.skip("gettext is not installed")
    copy = tmp_path_factory.mktemp("checkout")
    for name in (*SOURCES, "arena", "locale"):
        shutil.copytree(PROJECT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(PROJECT / "manage.py", copy)
    command = [sys.executable, "manage.py", "translations", "--add", "fr"]
    subprocess.run(command, cwd=copy, env=os.environ | {"PYTHONPATH": ""}, check=True)
    return copy / "locale"


@pytest.mark.slow
def test_no_catalogue_is_stale_and_one_command_starts_a_language(extracted):
    for domain in DOMAINS:
        in_the_code = keys(catalogue("fr", domain, extracted))
        for locale in LOCALES:
            assert keys(catalogue(locale, domain)) == in_the_code, "Run `manage.py translations`."
    assert ("fr", "français") in environment.languages(extracted)


@pytest.mark.parametrize(("tag", "cause"), [("tlh", "no dates and numbers"), ("en", "English")])
def test_a_language_that_cannot_be_started_is_refused_with_the_cause(tag, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("translations", add=tag)
