"""A site that a release made shows the same figures today, and its visitors are still known."""

import pytest

from tests.releases.corrections import corrected_figures, reads_after_the_chores
from tests.releases.figures import differences
from tests.releases.kept import RELEASES, frozen
from tests.stack.site import PROJECT

START = "from wordlesite.serving.preparation import prepare; prepare(static_files=False)"

each_release = pytest.mark.parametrize("release", RELEASES, ids=str)


@pytest.fixture
def todays_site(new_site):
    new_site.command = frozen(PROJECT)
    return new_site


def assert_starts_with_the_same_figures(site, release):
    site.manage(PROJECT / "manage.py", "shell", "--command", START)
    then, now = corrected_figures(release), release.visit(site)
    assert list(differences(then["reads"], now["at once"])) == []
    assert list(differences(reads_after_the_chores(release), now["later"])) == []
    assert list(differences(then["writes"], now["writes"])) == []


def test_the_first_release_is_kept():
    assert "1.0.0" in map(str, RELEASES)


def test_the_second_release_is_kept():
    assert "1.1.0" in map(str, RELEASES)


@each_release
def test_its_backup_is_restored(todays_site, release):
    todays_site.manage(PROJECT / "manage.py", "restore", release.backup)
    assert_starts_with_the_same_figures(todays_site, release)


@each_release
def test_its_database_is_migrated_in_place(todays_site, release):
    release.put_database_in(todays_site)
    assert_starts_with_the_same_figures(todays_site, release)


THEN = {"json": {"results": [{"rank": 1, "average": 3.5}]}, "page rows": ["1 ada 3.50", "2 bob 4"]}


def test_a_reply_may_say_more():
    results = [{"rank": 1, "average": 3.5, "streak": 2}]
    rows = ["Top 10", "1st ada, 9 days, 3.50", "2nd bob, 0 days, 4"]
    assert list(differences(THEN, {"json": {"results": results}, "page rows": rows})) == []


@pytest.mark.parametrize(
    "change",
    [
        {"json": {"results": []}},
        {"json": {"results": [{"rank": 1}]}},
        {"json": {"results": [{"rank": 2, "average": 3.5}]}},
        {"json": {"results": [{"rank": 1, "average": 3.501}]}},
        {"page rows": ["1 ada 3.51", "2 bob 4"]},
        {"page rows": ["2 bob 4", "1 ada 3.50"]},
        {"page rows": ["1 ada 3.50"]},
    ],
)
def test_a_changed_or_missing_figure_is_noticed(change):
    assert len(list(differences(THEN, THEN | change))) == 1
