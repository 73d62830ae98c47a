"""Contests in a person's data, after their account has gone, and in backups."""

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.models import User
from django.core import serializers
from django.core.management import call_command
from django.utils import timezone

from arena.contests.closing import advance_contests
from arena.contests.standings import standings_of
from arena.contests.taking_part import choose_final
from arena.models.contests import Contest
from tests.arena.contests import factories
from tests.arena.contests.factories import close, pass_the_deadline, rule_on_all, send
from tests.arena.sandbox.programs import needs_sandbox
from wordlesite.accounts.changes import delete_accounts
from wordlists.models import words_of

pytestmark = [pytest.mark.django_db, needs_sandbox]


def every_row():
    tables = (model._base_manager.order_by("pk") for model in apps.get_models())
    return [serializers.serialize("json", table) for table in tables]


def test_a_persons_data_has_their_contests_and_no_result_before_its_time(user, client_of):
    def data_of(person):
        return client_of(person).get("/accounts/data/").json()

    contest = factories.contest()
    send(user, contest)
    rule_on_all()
    pass_the_deadline(contest)
    advance_contests(timezone.now())
    factories.drop_the_house()
    rule_on_all()
    early = data_of(user)
    assert [each["sealed"] for each in early["submissions"]] == [False]
    assert early["contests"]["joined"][0]["histogram"] is None
    advance_contests(timezone.now())
    data = data_of(user)
    [place], (_, final) = data["contests"]["joined"], data["submissions"]
    assert (place["name"], place["rank"], place["histogram"]) == ("Autumn", 1, final["histogram"])
    assert final["contest"] == contest.pk
    assert [each["id"] for each in data_of(contest.organiser)["contests"]["organised"]] == [
        contest.pk
    ]


def test_deleted_accounts_leave_the_standings_and_their_names_in_no_table(make_user, admin_user):
    contest, winner = factories.contest(repeat="weekly"), make_user("quentin")
    send(winner, contest, name="quentin's bot")
    close(contest)
    before = [(each.rank, each.histogram) for each in standings_of(contest)]
    for rows in (winner.contest_places, winner.submissions, Contest.objects):
        LogEntry.objects.log_actions(admin_user.pk, rows.all(), CHANGE)
    delete_accounts(User.objects.exclude(pk=admin_user.pk))
    contest.refresh_from_db()
    assert [(each.rank, each.histogram) for each in standings_of(contest)] == before
    assert standings_of(contest.next_round) == []
    assert [table for table in every_row() if "quentin" in table or "teacher" in table] == []


def test_the_round_in_which_its_organiser_leaves_is_a_contests_last(user, admin_user):
    left, kept = factories.contest(repeat="weekly"), factories.contest(repeat="weekly")
    Contest.objects.filter(pk=kept.pk).update(organiser=admin_user)
    send(user, left)
    delete_accounts(User.objects.filter(pk=left.organiser_id))
    for contest in Contest.objects.all():
        close(contest)
    left.refresh_from_db()
    assert [each.rank for each in standings_of(left)] == [1]
    assert [each.previous for each in Contest.objects.exclude(previous=None)] == [kept]


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_a_final_and_an_open_contest_come_back_whole_from_a_backup(user, tmp_path):
    first = factories.contest(repeat="weekly")
    send(user, first)
    close(first)
    second = first.next_round
    choose_final(user, second, second.practice_board.submissions.get(), timezone.now())
    before = every_row()
    call_command("backup", tmp_path / "site.backup")
    call_command("flush", interactive=False)
    words_of.cache_clear()
    call_command("restore", tmp_path / "site.backup")
    assert every_row() == before
    close(second)
    assert [(each.rank, str(each.member)) for each in standings_of(second)] == [(1, "ada")]
