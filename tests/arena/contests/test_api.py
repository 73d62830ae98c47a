from datetime import timedelta
from hashlib import sha256

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from rest_framework.test import APIClient

from arena.contests.taking_part import join
from arena.models import Submission
from arena.models.contests import Contest
from arena.submitting.api import UploadSerializer
from tests.arena.contests import factories
from tests.arena.contests.factories import close, rule_on_all, send
from tests.arena.contests.test_closing import THOUGHTFUL, only_for
from tests.arena.sandbox.programs import needs_sandbox
from tests.lists import SMALL
from tests.stack.programs import FIRST_CANDIDATE
from wordlists.storing import add_list

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

CONTESTS = "/api/v1/contests/"
OWN_LISTS = {"practice_answers": ["CRANE", "moist"], "sealed_answers": ["zzzzq", "salty", "balsa"]}


def api(user=None):
    client = APIClient()
    client.default_format = "json"
    client.force_authenticate(user)
    return client


def in_days(days):
    return (timezone.now() + timedelta(days)).isoformat()


def make(**fields):
    body = {"name": "Autumn", "closes_at": in_days(1)} | fields
    return api(factories.organiser()).post(CONTESTS, body)


def at(contest, route=""):
    return f"{CONTESTS}{contest.pk}/{route}"


def upload(user, contest_id, source=FIRST_CANDIDATE):
    body = {"file": SimpleUploadedFile("bot.py", source.encode()), "contest": contest_id}
    return api(user).post("/api/v1/submissions/", body, format="multipart")


def refusal(response):
    return response.status_code, response.json()["code"]


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ({}, {"status": "open", "public": False, "rules": "golf", "size": 1000, "repeat": None}),
        ({"rules": "hard", "size": 5}, {"rules": "classic", "hard_mode": True, "size": 5}),
        (
            {"opens_at": "2900-01-01T00:00Z", "closes_at": "2901-01-01T00:00Z"},
            {"status": "upcoming"},
        ),
        ({"cpu_seconds": 2, "repeat": "weekly"}, {"cpu_seconds": 2, "repeat": "weekly"}),
        ({"word_list": "small"}, {"word_list": "small", "size": len(SMALL.guesses) // 3}),
        (OWN_LISTS | {"sealed_answers": ["crane", "salty"], "may_overlap": True}, {"size": 2}),
        (OWN_LISTS, {"drawn": False, "size": 3, "practice_answers": ["crane", "moist"]}),
    ],
)
def test_a_contest_is_made_as_asked(given, expected):
    add_list("small", SMALL)
    response = make(**given)
    assert response.status_code == 201
    assert response.json().items() >= (expected | {"sealed_answers": None, "salt": None}).items()


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"closes_at": "2020-01-01T00:00Z"}, "has passed"),
        ({"closes_at": "9999-12-31T23:59Z"}, "by the year"),
        ({"opens_at": "2900-01-01T00:00Z"}, "open before it closes"),
        ({"size": 10**30}, "each may have 2 to"),
        ({"size": 0}, "each may have 2 to"),
        ({"cpu_seconds": 10**30}, "CPU seconds"),
        ({"word_list": "lost"}, "no word list named lost"),
        ({"name": "\u202e"}, "Give the contest a name"),
        ({"sealed_answers": ["crane", "moist"]}, "Give both"),
        (OWN_LISTS | {"sealed_answers": ["crane", "salty"]}, "has 1 of the 2 sealed answers"),
        (OWN_LISTS | {"repeat": "weekly"}, "drawn lists"),
        (OWN_LISTS | {"sealed_answers": ["salty", "toolong"]}, "toolong"),
        (OWN_LISTS | {"practice_answers": ["crane", "a b c"]}, "not a small letter"),
    ],
)
def test_a_bad_contest_is_refused_with_the_cause_and_nothing_is_kept(given, cause):
    response = make(**given)
    assert response.status_code == 400
    assert cause in response.json()["message"]
    assert not Contest.objects.exists()


def test_making_a_contest_needs_the_permission(user):
    body = {"name": "Mine", "closes_at": in_days(1)}
    assert refusal(api(user).post(CONTESTS, body)) == (403, "not_an_organiser")
    assert refusal(api(user).post(CONTESTS, {})) == (403, "not_an_organiser")


def test_an_invitation_lets_a_member_in_until_it_is_renewed(user, make_user):
    contest, teacher = factories.contest(), api(factories.organiser())
    invitation = {"invite_code": teacher.get(at(contest)).json()["invite_code"]}
    assert api(user).get(CONTESTS).json() == {"count": 0, "results": []}
    assert api(user).post(at(contest, "join/")).status_code == 404
    assert upload(user, contest.pk).status_code == 404
    joined = api(user).post(f"{CONTESTS}join/", invitation).json()
    assert (joined["id"], joined["joined"], joined["invite_code"]) == (contest.pk, True, None)
    assert api(user).get(CONTESTS).json()["count"] == 1
    assert teacher.post(at(contest, "invitation/")).json()["invite_code"] != contest.invite_code
    assert api(make_user("late")).post(f"{CONTESTS}join/", invitation).status_code == 404


def test_the_organiser_removes_a_member_moves_the_deadline_and_closes(user, make_user):
    contest, teacher = factories.contest(public=True, repeat="weekly"), api(factories.organiser())
    assert api(user).post(at(contest, "join/")).json()["joined"]
    [member] = teacher.get(at(contest, "members/")).json()["results"]
    assert member["name"] == "ada"
    assert teacher.delete(at(contest, f"members/{member['id']}/")).status_code == 204
    assert refusal(upload(user, contest.pk)) == (403, "removed")
    later = {"closes_at": "2900-01-01T00:00:00Z"}
    assert teacher.patch(at(contest), later).json().items() >= later.items()
    assert teacher.post(at(contest, "stop-repeating/")).json()["repeat"] is None
    assert teacher.post(at(contest, "close/")).json()["status"] == "judging"
    assert refusal(teacher.patch(at(contest), later)) == (409, "contest_closed")
    assert refusal(upload(make_user("late"), contest.pk)) == (409, "contest_closed")


def test_an_upload_with_a_blank_or_unknown_contest_reaches_no_board(user):
    assert [upload(user, each).status_code for each in ("", "x", 0, 10**30)] == [400, 400, 404, 404]
    assert not Submission.objects.exists()


def test_an_upload_is_timed_by_its_arrival(user, monkeypatch):
    contest = factories.contest(public=True)

    def read_until_the_deadline(serializer, attrs):
        Contest.objects.update(closes_at=timezone.now())
        return attrs

    monkeypatch.setattr(UploadSerializer, "validate", read_until_the_deadline)
    assert upload(user, contest.pk).status_code == 201


@needs_sandbox
def test_a_memorised_list_wins_practice_and_loses_the_final(user, make_user):
    contest, honest = factories.contest(public=True, size=200), make_user("honest")
    practice = api().get(at(contest)).json()["practice_answers"]
    memorised = f"{THOUGHTFUL}\nthink = guess\n" + (
        "def guess(history, candidates):\n"
        f"    return think(history, [word for word in candidates if word in {practice}])"
    )
    upload(user, contest.pk, memorised)
    sent = upload(honest, contest.pk).json()
    rule_on_all()
    entry = api(honest).get(f"/api/v1/submissions/{sent['id']}/").json()
    assert (entry["contest"], entry["rules"], entry["rank"]) == (contest.pk, "golf", 2)

    def standings():
        table = api().get(at(contest, "standings/")).json()
        rows = [(row["rank"], row["author"], row["histogram"]) for row in table["results"]]
        return table["sealed"], [
            (rank, name, counts and sum(counts)) for rank, name, counts in rows
        ]

    assert standings() == (False, [(1, "ada", 200), (2, "honest", 200)])
    close(contest)
    assert standings() == (True, [(1, "honest", 200), (None, "ada", None)])
    final = api().get(at(contest)).json()
    lines = "".join(f"{line}\n" for line in (final["salt"], *final["sealed_answers"]))
    assert sha256(lines.encode()).hexdigest() == final["commitment"]


@needs_sandbox
def test_the_house_and_the_line_to_reach_stand_beside_the_members(user):
    contest = factories.contest(public=True, size=12)
    join(user, contest, timezone.now())
    close(contest, with_house=True)
    rule_on_all()
    table = api().get(at(contest, "standings/")).json()
    assert (table["results"], table["optimum"], sum(table["line_to_reach"])) == ([], "proven", 12)
    assert {sum(entry["histogram"]) for entry in table["house"]} == {12}


@needs_sandbox
def test_a_member_chooses_among_their_own_accepted_programs(user, make_user):
    contest, rival = factories.contest(), make_user("rival")
    first, failed = send(user, contest), send(user, contest, only_for([]))
    rivals = send(rival, contest)
    rule_on_all()
    latest = send(user, contest)
    rule_on_all()

    def choose(program):
        return api(user).put(at(contest, "final/"), {"submission": program and program.pk})

    assert choose(first).json()["results"][0]["submission"] == first.pk
    assert refusal(choose(failed)) == (400, "not_an_entry")
    assert choose(rivals).status_code == 404
    assert choose(None).json()["results"][0]["submission"] == latest.pk
    readers = (user, rival, factories.organiser())
    assert [api(each).get(at(contest, "submissions/")).json()["count"] for each in readers] == [
        3,
        1,
        4,
    ]


@needs_sandbox
def test_the_standings_take_as_many_queries_for_four_members_as_for_one(make_user):
    def queries(contest):
        with CaptureQueriesContext(connection) as captured:
            assert api().get(at(contest, "standings/")).json()["results"]
        return len(captured)

    small, large = (factories.contest(public=True, size=5) for _ in range(2))
    for number, contest in enumerate([small, *[large] * 4]):
        send(make_user(f"member{number}"), contest)
    rule_on_all()
    assert queries(small) == queries(large)
    close(small)
    close(large)
    assert queries(small) == queries(large)
