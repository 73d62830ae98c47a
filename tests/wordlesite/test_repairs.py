"""Migrations that mend what an earlier version could leave in a database."""

from importlib import import_module

import pytest
from allauth.account.models import EmailAddress
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User

from games.leagues.membership import create_league, join_league
from games.models import League, Player
from tests.games.factories import finish, make_puzzle, new_visitor

pytestmark = pytest.mark.django_db


def run(migration):
    for operation in import_module(migration).Migration.operations:
        operation.code(apps, None)


def test_a_league_owned_by_an_outsider_goes_to_a_member_or_closes(user, make_user):
    sound, orphaned, empty = (create_league(user, name) for name in ("A", "B", "C"))
    heir = make_user("grace")
    for league in (sound, orphaned):
        join_league(league, heir)
    user.memberships.filter(league__in=[orphaned, empty]).delete()
    run("games.migrations.0004_give_leagues_a_member_as_owner")
    assert [(each.name, each.owner) for each in League.objects.all()] == [("A", user), ("B", heir)]


def test_stale_addresses_and_deleted_accounts_names_are_dropped(user, make_user):
    puzzle = make_puzzle()
    games = [finish(puzzle, 3, new_visitor(who)) for who in (user, make_user("grace"))]
    LogEntry.objects.log_actions(user.pk, games, CHANGE)
    Player.objects.filter(user__username="grace").update(user=None)
    User.objects.filter(username="grace").update(username="someone else")
    User.objects.filter(pk=user.pk).update(username="renamed", email="ÄDA@example.org")
    EmailAddress.objects.create(user=user, email="old@example.org")
    run("wordlesite.accounts.migrations.0003_drop_stale_names_and_addresses")
    described = LogEntry.objects.order_by("pk").values_list("object_repr", flat=True)
    assert list(described) == ["ada on puzzle 1", "(of a deleted account)"]
    assert User.objects.get(pk=user.pk).email == "äda@example.org"
    assert not EmailAddress.objects.exists()
