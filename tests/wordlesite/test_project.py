"""Guards on the project as a whole."""

import re
from io import StringIO

import pytest
from django.core.management import call_command

from tests.stack.site import PROJECT

MANUAL = [PROJECT / "README.md", *sorted(PROJECT.glob("docs/*.md"))]


@pytest.mark.django_db
def test_no_migration_is_missing():
    output = StringIO()
    call_command("makemigrations", check=True, dry_run=True, stdout=output)
    assert output.getvalue() == "No changes detected\n"


@pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_to_a_file(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
