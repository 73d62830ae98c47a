import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission
from django.db import connection
from django.test.utils import CaptureQueriesContext
from pytest_django.asserts import assertInHTML

from arena.entries import submissions
from arena.models import Status, Submission
from tests.arena.factories import NOON, enter, fresh, judge_all, queued
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM

pytestmark = pytest.mark.django_db

LIST = "/admin/arena/submission/"


def act(client, action, *chosen):
    selected = [submission.pk for submission in chosen]
    return client.post(LIST, {"action": action, "_selected_action": selected}, follow=True)


def test_the_list_shows_verdicts_and_the_queue_in_a_fixed_number_of_queries(
    admin_client, make_user
):
    def visit():
        with CaptureQueriesContext(connection) as queries:
            return admin_client.get(LIST).text, len(queries)

    enter(None, (1, 2))
    _, few = visit()
    for number in range(5):
        queued(make_user(f"author{number}"))
    page, many = visit()
    assert few == many
    assert "(1,2)" in page
    assertInHTML("<dt>Queued</dt><dd>5</dd>", page)


def test_hiding_and_showing_are_logged(admin_client, user):
    entry = enter(user, (1, 2))
    act(admin_client, "hide", entry)
    assert not fresh(entry).is_entry
    act(admin_client, "show", entry)
    assert fresh(entry).is_entry
    logged = LogEntry.objects.order_by("pk").values_list("change_message", flat=True)
    assert list(logged) == ["Hidden.", "Shown again."]


def test_rejudging_replaces_the_result_but_leaves_the_withdrawn_alone(admin_client, user):
    entry, withdrawn = enter(user, (1, 2)), enter(user, (1, 2))
    submissions.withdraw(withdrawn, NOON)
    assert "judged again: 1." in act(admin_client, "rejudge", entry, withdrawn).text
    assert (fresh(entry).status, fresh(entry).histogram) == (Status.QUEUED, None)
    judge_all()
    assert fresh(entry).histogram == FIRST_CANDIDATE_HISTOGRAM
    assert fresh(withdrawn).histogram == [1, 2]


def test_staff_who_may_only_view_cannot_act(client_of, make_user, user):
    viewer = make_user("viewer", is_staff=True)
    viewer.user_permissions.add(Permission.objects.get(codename="view_submission"))
    entry = enter(user, (1, 2))
    act(client_of(viewer), "hide", entry)
    assert fresh(entry).is_entry


def test_nobody_edits_a_verdict(admin_client, user):
    entry = enter(user, (1, 2))
    assert admin_client.post(f"{LIST}{entry.pk}/change/", {"name": "x"}).status_code == 403


def test_an_admin_can_delete_an_author_with_their_submissions(admin_client, user):
    enter(user, (1, 2))
    admin_client.post(f"/admin/auth/user/{user.pk}/delete/", {"post": "yes"})
    assert not Submission.objects.exists()
