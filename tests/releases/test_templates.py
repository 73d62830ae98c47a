"""An operator's templates can use, and take the place of, those of each release."""

from copy import deepcopy

import pytest
from django.template import engines
from django.template.loader import get_template, render_to_string

from tests.releases.kept import RELEASES, Release
from tests.stack.site import PROJECT
from wordlesite.old_names.template_moves import TEMPLATE_MOVES

each_release = pytest.mark.parametrize("release", RELEASES, ids=str)
OLD, NEW = "games/leaderboard.html", "games/leaderboard/leaderboard.html"


@pytest.fixture
def operator_writes(settings, tmp_path):
    templates = deepcopy(settings.TEMPLATES)
    templates[0]["DIRS"].insert(0, tmp_path)
    settings.TEMPLATES = templates

    def write(name, source):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(source)

    return write


@each_release
def test_its_templates_still_load(release):
    names = release.templates.read_text().split()
    assert len(names) > 80
    for name in names:
        assert get_template(name).origin.name.startswith(str(PROJECT / "templates"))


@each_release
def test_its_tag_libraries_still_load(release):
    names = set(release.tag_libraries.read_text().split())
    assert "components" in names
    assert names <= set(engines["django"].engine.template_libraries)


def test_a_new_release_lists_its_templates_and_tag_libraries(tmp_path):
    release = Release(tmp_path)
    release.keep_template_names_of(PROJECT)
    assert {NEW, "account/email/base_message.txt"} < set(release.templates.read_text().split())
    assert "components" in release.tag_libraries.read_text().split()


def test_our_own_code_uses_no_old_name():
    sources = [*PROJECT.glob("templates/**/*.html")]
    for package in ("arena", "games", "sitekit", "wordlesite", "wordlists"):
        sources += PROJECT.glob(f"{package}/**/*.py")
    text = "".join(path.read_text() for path in sources if path.stem != "template_moves")
    assert [old for old in TEMPLATE_MOVES if f'"{old}"' in text] == []
    assert [old for old in TEMPLATE_MOVES if (PROJECT / "templates" / old).exists()] == []


def test_a_template_is_compiled_once_for_all_its_names():
    assert get_template(OLD).template is get_template(NEW).template


def test_an_old_name_can_be_included(operator_writes):
    operator_writes("theirs.html", '{% include "components/nav_link.html" %}')
    assert ">Home</a>" in render_to_string("theirs.html", {"href": "/", "label": "Home"})


@pytest.mark.django_db
def test_a_partial_under_an_old_name_takes_the_place_of_ours(operator_writes, client):
    operator_writes("games/_board_notes.html", "House rules")
    page = client.get("/leaderboard/").text
    assert "House rules" in page
    assert "Lower is better" not in page


@pytest.mark.django_db
@pytest.mark.parametrize("name", [OLD, NEW])
@pytest.mark.parametrize("parent", [OLD, NEW])
def test_a_page_that_takes_the_place_of_ours_can_extend_it(operator_writes, client, name, parent):
    block = "{% block content %}House rules{{ block.super }}{% endblock %}"
    operator_writes(name, f'{{% extends "{parent}" %}}{block}')
    for _ in ("compiled", "cached"):
        page = client.get("/leaderboard/").text
        assert page.count("House rules") == 1
        assert "Lower is better" in page


@pytest.mark.django_db
def test_the_first_releases_leaderboard_partial_still_draws_the_board(operator_writes, client):
    operator_writes(OLD, '{% include "games/_leaderboard.html" %}')
    page = client.get("/leaderboard/").text
    assert "Nobody has the" in page
    assert "Lower is better" in page
