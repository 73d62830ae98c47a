"""What djLint does not check."""

import re

from tests.stack.site import PROJECT

TEMPLATES = {path: path.read_text() for path in (PROJECT / "templates").rglob("*.html")}


def test_no_line_of_a_template_is_over_120_characters():
    assert len(TEMPLATES) > 100
    lines = (line for source in TEMPLATES.values() for line in source.splitlines())
    assert [line for line in lines if len(line) > 120] == []


def test_the_name_of_every_included_template_starts_with_an_underscore():
    names = re.findall(r'{% include "(?:[^"]*/)?([^"/]+)"', "".join(TEMPLATES.values()))
    assert len(names) > 100
    assert [name for name in names if not name.startswith("_")] == []
