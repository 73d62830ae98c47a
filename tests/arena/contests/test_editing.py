"""The hand-out, the starter, and deleting a contest."""

import pytest
from django.contrib.auth.models import Permission

from arena.contests.roster.files import Person
from arena.contests.roster.rows import add_to_roster
from arena.models import Submission
from arena.models.contests import Contest, RosterRow, Series
from tests.arena.contests import factories

pytestmark = pytest.mark.django_db

STARTER = "# Start here\ndef guess(history, candidates):\n    return candidates[0]\n"


def patch(client, contest, **change):
    return client.patch(f"/api/v1/contests/{contest.pk}/", change, "application/json")


def test_the_page_edits_the_hand_out_and_the_starter_that_the_editor_opens_on(client_of):
    contest = factories.contest()
    teacher = client_of(contest.organiser)
    texts = {
        "name": "Spring",
        "description": "# Task\n<i>",
        "starter": STARTER.replace("\n", "\r\n"),
    }
    page = teacher.post(f"{contest.get_absolute_url()}edit/", texts, follow=True).text
    assert "<bdi>Spring</bdi>" in page
    assert "<h2>Task</h2>\n<p>&lt;i&gt;</p>" in page
    assert Series.objects.get().starter == STARTER
    assert STARTER in teacher.get(f"/arena/submit/?contest={contest.pk}").text


@pytest.mark.parametrize("public", [False, True])
def test_every_page_offers_the_kit_and_a_class_folds_the_commitment_away(client_of, public):
    contest = factories.contest(public=public)
    page = client_of(contest.organiser).get(contest.get_absolute_url()).text
    assert "python judge.py bot.py" in page
    assert page.index("Download the kit") < page.index("Practice standings")
    assert ('<details class="commitment" open>' in page) is public


def test_a_final_round_keeps_its_name_once_another_follows(client_of):
    first = factories.contest(repeat="weekly")
    factories.close(first)
    assert patch(client_of(first.organiser), first, name="Spring").status_code == 200
    assert [each.name for each in Contest.objects.order_by("pk")] == ["Autumn", "Spring"]


@pytest.mark.parametrize(
    "fault", [{"starter": "é" * 51}, {"closes_at": "2001-01-01T00:00Z"}, {"name": "\u200b"}]
)
def test_a_refused_patch_changes_nothing(client_of, fault):
    contest = factories.contest(max_program_bytes=100)
    reply = patch(client_of(contest.organiser), contest, description="New", **fault)
    assert reply.status_code == 400
    assert Contest.objects.get().description == ""


def test_a_contest_is_made_with_a_starter_that_fits_its_limit(client_of):
    teacher = client_of(factories.organiser())
    wishes = {"name": "A", "closes_at": "2100-01-01T00:00Z", "size": 5, "starter": STARTER}
    refused = teacher.post(
        "/api/v1/contests/", wishes | {"max_program_bytes": 9}, "application/json"
    )
    assert refused.json()["code"] == "invalid_starter"
    assert not Series.objects.exists()
    assert (
        teacher.post("/api/v1/contests/", wishes, "application/json").json()["starter"] == STARTER
    )


def test_deleting_says_what_goes_and_needs_a_confirmation(client_of, user):
    contest = factories.contest()
    factories.send(user, contest)
    add_to_roster(contest.series, [Person("s1", "Ada", "")])
    teacher, path = client_of(contest.organiser), f"{contest.get_absolute_url()}delete/"
    page = teacher.get(path).text
    assert all(each in page for each in ("1 member", "1 submitted program", "roster of 1"))
    assert teacher.post(path).status_code == 400
    assert "Autumn is deleted" in teacher.post(path, {"confirmed": "on"}, follow=True).text
    assert not any(model.objects.exists() for model in (Series, RosterRow, Submission))


def test_every_round_can_go_at_once(client_of):
    factories.close(first := factories.contest(repeat="weekly"))
    ticked = {"confirmed": "on", "every_round": "on"}
    client_of(first.organiser).post(f"{first.get_absolute_url()}delete/", ticked)
    assert not Series.objects.exists()


def test_an_admin_who_may_only_change_contests_cannot_delete_one(client_of, user):
    contest = factories.contest()
    user.user_permissions.add(Permission.objects.get(codename="change_contest"))
    path = f"/api/v1/contests/{contest.pk}/"
    assert client_of(user).delete(path).status_code == 403
    assert client_of(contest.organiser).delete(path).status_code == 204
    assert not Contest.objects.exists()
