"""An entry whose tree is already on its board says whose it is."""

from importlib import import_module
from types import SimpleNamespace

import pytest
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from arena.entries import ranks, submissions
from arena.judge import Kind, Ruling, Verdict
from arena.models import Submission
from tests.arena.factories import NOON, enter, first_candidate_tree, fresh, judge_all, judged
from tests.pages import on_one_line

pytestmark = pytest.mark.django_db

SHAPE, OTHER_SHAPE = (1, 2), (1, 1, 1)


def original_of(entry):
    return ranks.with_ranks([fresh(entry)])[0].same_tree_as


def test_the_board_the_entrys_page_and_the_api_name_the_first(client, user, make_user):
    first = enter(make_user("grace"), SHAPE, name="<First>")
    copy = enter(user, SHAPE)
    said = f'Same tree as <a href="{first.get_absolute_url()}"><bdi>&lt;First&gt;</bdi></a> by'
    assert client.get("/arena/golf/").text.count(said) == 1
    assert f"{said} <bdi>grace</bdi>" in on_one_line(client.get(copy.get_absolute_url()))
    assert "Same tree" not in client.get(first.get_absolute_url()).text
    assert client.get(f"/api/v1/submissions/{copy.pk}/").json()["same_tree_as"] == {
        "id": first.pk,
        "name": "<First>",
        "author": "grace",
    }


def test_another_tree_or_another_board_is_no_copy(user):
    enter(user, SHAPE)
    assert original_of(enter(user, OTHER_SHAPE)) is None
    assert original_of(enter(user, SHAPE, rulebook="classic")) is None


def test_a_hidden_or_withdrawn_entry_is_never_named(user):
    first, second, third, last = (enter(user, SHAPE) for _ in range(4))
    assert original_of(last) == first
    submissions.set_hidden(first, True)
    submissions.withdraw(second, NOON)
    assert (original_of(third), original_of(last)) == (None, third)


def test_the_house_stays_first_during_and_after_a_rejudge(user):
    tree = first_candidate_tree()
    house = enter(None, tree, house_slug="optimum", kind=Kind.TREE, content=tree.to_text().encode())
    copy = enter(user, tree)
    submissions.rejudge(house, NOON)
    assert original_of(copy) == house
    judge_all()
    assert fresh(house).is_entry
    assert (original_of(house), original_of(copy)) == (None, house)


def test_the_migration_gives_stored_trees_the_judges_digest_a_page_at_a_time(user, monkeypatch):
    for shape in (SHAPE, OTHER_SHAPE, SHAPE, (1, 3), (1, 4)):
        enter(user, shape)
    judged(user, Ruling(Verdict.CRASHED, "It crashed."))
    digests = Submission.objects.order_by("pk").values_list("tree_digest", flat=True)
    by_the_judge = list(digests.all())
    Submission.objects.update(tree_digest="")

    migration = import_module("arena.migrations.0009_fill_tree_digests")
    monkeypatch.setattr(migration, "TREES_AT_A_TIME", 2)
    then = MigrationLoader(connection).project_state(("arena", "0008_tree_digest"))
    migration.fill_tree_digests(then.apps, SimpleNamespace(connection=connection))

    assert list(digests.all()) == by_the_judge
    assert [bool(digest) for digest in by_the_judge] == [True] * 5 + [False]
