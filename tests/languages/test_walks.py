"""Every page that a player meets, in a language that shows what was left untranslated."""

import pkgutil
from importlib import import_module

import pytest
from django.test import Client
from django.utils import translation

from tests.languages import pseudo, walks

PARTS = [module.name for module in pkgutil.iter_modules(walks.__path__)]


def faults_in(shown):
    if isinstance(shown, str):
        return pseudo.faults_in_text(shown)
    where, kind = shown.request["PATH_INFO"], shown.get("Content-Type", "")
    assert shown.status_code not in (301, 302), f"{where} is only a redirect"
    if kind.startswith("text/html"):
        assert '<html lang="en"' not in shown.text, f"{where} is in English"
        faults = pseudo.faults_in_page(shown.text)
    elif kind.startswith("application/json") and shown.status_code >= 400:
        faults = pseudo.faults_in_text(shown.json()["message"])
    elif kind.startswith("application/json"):
        faults = []  # Its numbers are JSON's own, and its sentences may hold localised ones.
    else:
        faults = pseudo.faults_in_data(shown.getvalue().decode())
    return [f"{where}: {fault}" for fault in faults]


@pytest.mark.parametrize("part", PARTS)
def test_nothing_is_left_in_english(part, pseudo_language, make_user, db):
    """A walk runs in the language too, so that it can ask a function for a sentence."""
    shown = []

    def client_of(user):
        client = Client(headers={"Accept-Language": pseudo_language})
        if user:
            client.force_login(user)
        return client

    with translation.override(pseudo_language):
        import_module(f"{walks.__name__}.{part}").walk(shown.append, client_of, make_user)
    assert len(shown) > 5
    faults = dict.fromkeys(fault for each in shown for fault in faults_in(each))
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize(
    "html",
    [
        "<p>Sign in</p>",
        '<button aria-label="Close"></button>',
        '<meta name="description" content="One word">',
        "<p>4.5</p>",
        f'<rect width="4{pseudo.DECIMAL_SEPARATOR}5"/>',
        '<p><b class="word">crane</b> won</p>',
    ],
)
def test_the_check_finds_what_was_missed(html):
    assert len(pseudo.faults_in_page(html)) == 1


def test_the_check_passes_over_translations_words_and_names():
    sentence = pseudo.translated('<b class="word">{word}</b> by {name}: CRANE')
    assert pseudo.faults_in_page(sentence.format(word="crane", name="zzada")) == []
