"""Finds bare English in the branches of a template that no walk reaches."""

import re

from tests.stack.site import PROJECT

TEMPLATES = PROJECT / "templates"
IN_ENGLISH = re.compile(r"^arena/|admin|api_reference|old_names/")
NOT_TEXT = re.compile(
    r"\{% blocktranslate.*?endblocktranslate %\}"
    r"|\{% block \w*(class|data) %\}.*?\{% endblock %\}"
    r"|\{% comment.*?endcomment %\}|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}|<code.*?</code>|&\w+;",
    re.DOTALL,
)
READ_ATTRIBUTE = re.compile(r'\s(?:alt|aria-label|placeholder|title)="([^"]*)"')


def bare_words(source):
    html = NOT_TEXT.sub("", source)
    text = " ".join([re.sub(r"<[^>]*>", " ", html), *READ_ATTRIBUTE.findall(html)])
    return re.findall(r"[A-Za-z]+[a-z]", text)


def test_no_template_for_players_has_text_outside_a_translation():
    names = [path.relative_to(TEMPLATES).as_posix() for path in TEMPLATES.rglob("*.html")]
    found = {
        name: bare_words((TEMPLATES / name).read_text())
        for name in names
        if not IN_ENGLISH.search(name)
    }
    assert len(found) > 100
    assert {name: words for name, words in found.items() if words} == {}


def test_the_check_finds_text_and_labels():
    source = '<a title="Go" href="/up/">{% if won %}Won{% else %}{% translate "Lost" %}{% endif %}'
    assert bare_words(source) == ["Won", "Go"]


def test_no_script_writes_a_date_or_number_in_the_browsers_language():
    """That need not be the page's, and in the arena it is not."""
    unnamed = re.compile(r"(toLocale\w*String|Intl\.\w+Format)\((\)|\[\]|undefined)")
    scripts = (PROJECT / "static/js").rglob("*.js")
    assert [path.name for path in scripts if unnamed.search(path.read_text())] == []
