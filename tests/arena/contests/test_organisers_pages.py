from datetime import UTC, datetime

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from arena.contests.taking_part import join
from arena.models.contests import Contest, Member
from tests.arena.contests.factories import contest, organiser, rule_on_all, send
from tests.lists import SMALL
from wordlists.storing import add_list

pytestmark = pytest.mark.django_db

NEW = "/arena/contests/new/"
FORM = {
    "name": "Autumn",
    "access": "invited",
    "closes_at": "2036-07-01T18:00",
    "time_zone": "Europe/Berlin",
    "rulebook": "golf",
    "word_list": "original",
    "size": 20,
}


@pytest.fixture
def teacher(client_of):
    return client_of(organiser())


def files(**contents):
    return {
        f"{part}_file": SimpleUploadedFile(f"{part}.txt", text.replace(" ", "\n").encode())
        for part, text in contents.items()
    }


def test_making_a_contest_takes_the_permission(user, client, client_of):
    assert "/login/" in client.get(NEW).url
    assert client_of(user).get(NEW).status_code == 403
    assert client_of(user).post(NEW, FORM).status_code == 403


@pytest.mark.parametrize(("month", "hour"), [(1, 17), (7, 16)])
def test_a_time_is_read_by_the_zone_s_clock_on_that_day(teacher, month, hour):
    teacher.post(NEW, FORM | {"closes_at": f"2036-0{month}-01T18:00"})
    assert Contest.objects.get().closes_at == datetime(2036, month, 1, hour, tzinfo=UTC)


def test_without_scripts_times_are_in_the_site_s_zone_and_say_so(teacher, settings):
    settings.TIME_ZONE = "Asia/Tokyo"
    assert '"Asia/Tokyo" selected' in teacher.get(NEW).text
    assert "2 Jul 2036, 01:00 JST" in teacher.post(NEW, FORM, follow=True).text


def test_a_form_sent_twice_makes_one_contest_as_asked(teacher):
    asked = {"hard_mode": True, "cpu_seconds": 5, "max_program_bytes": 900, "repeat": "weekly"}
    for _ in range(2):
        teacher.post(NEW, FORM | asked | {"access": "public", "csrfmiddlewaretoken": "same"})
    assert Contest.objects.filter(**asked, public=True, size=20).count() == 1


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"closes_at": "2036-03-30T02:30"}, "The clocks change"),
        ({"closes_at": "2036-10-26T02:30"}, "The clocks change"),
        ({"closes_at": "2020-01-01T00:00"}, "has passed"),
        ({"closes_at": "9999-12-31T23:59"}, "Enter a year"),
        ({"opens_at": "0001-01-01T00:00"}, "Enter a year"),
        ({"opens_at": "2037-01-01T00:00"}, "open before it closes"),
        ({"time_zone": "Atlantis"}, "Select a valid choice"),
        ({"cpu_seconds": 10**6}, "less than or equal"),
        ({"size": 10**20}, "each may have 2 to"),
        ({"size": ""}, "how many answers"),
    ],
)
def test_a_fault_is_named_and_the_form_is_kept(teacher, change, complaint):
    text = teacher.post(NEW, FORM | change).text
    assert complaint in text
    assert 'value="Autumn"' in text
    assert not Contest.objects.exists()


@pytest.mark.parametrize(
    ("contents", "complaint"),
    [
        ({"practice": "cigar rebut"}, "Give both files"),
        ({"practice": "cigar rebut", "sealed": "1 2"}, "sealed.txt: it holds no words"),
        ({"practice": "cigar rebut", "sealed": "count"}, "sealed.txt: it holds only “count”"),
        ({"practice": "cigar rebut", "sealed": "cigar sissy"}, "has 1 of the 2 sealed answers"),
    ],
)
def test_a_fault_in_the_files_is_named(teacher, contents, complaint):
    text = teacher.post(NEW, FORM | files(**contents)).text
    assert complaint in text
    assert "To send practice.txt" in text
    assert not Contest.objects.exists()


def test_what_the_files_held_beside_new_words_is_told(teacher):
    own = files(practice="cigar rebut toolong", sealed="cigar sissy humph")
    text = teacher.post(NEW, FORM | own | {"may_overlap": "on"}, follow=True).text
    assert "2 practice and 3 sealed" in text
    assert "TOOLONG" in text
    assert "has 1 of the 3 sealed answers" in text
    assert Contest.objects.get().seal.answers == "cigar humph sissy"


def test_the_organiser_s_tools_work_and_are_hidden_from_members(teacher, user, client_of):
    held = contest(repeat="weekly")
    join(user, held, timezone.now())
    path, old_code = held.get_absolute_url(), held.invite_code
    tools = ("organise/", "renew/", "end-repeats/", "close/", f"remove/{user.pk}/")
    assert {client_of(user).post(path + tool).status_code for tool in tools} == {404}
    assert client_of(user).get(f"{path}submissions/").status_code == 404

    assert teacher.post(f"{path}close/").status_code == 400
    assert "has passed" in teacher.post(path + tools[0], FORM | {"closes_at": "2020-01-01"}).text
    for tool in set(tools) - {"close/"}:
        assert teacher.post(path + tool, FORM).status_code == 302
    held.refresh_from_db()
    assert (held.closes_at.year, held.repeat) == (2036, "")
    assert held.invite_code != old_code
    assert Member.objects.get().removed

    teacher.post(f"{path}close/", {"confirmed": "on"})
    assert "deadline cannot move" in teacher.post(f"{path}organise/", FORM).text


def test_the_organiser_reads_a_member_s_source_and_log(teacher, user, make_user):
    held = contest()
    program, other = send(user, held), send(make_user("eve"), held)
    rule_on_all()
    text = teacher.get(f"{held.get_absolute_url()}submissions/?author={user}").text
    assert other.get_absolute_url() not in text
    for part in ("source/", "log/"):
        assert program.get_absolute_url() + part in text
        assert teacher.get(program.get_absolute_url() + part).status_code == 200


@pytest.mark.parametrize(("share", "is_warned"), [(2, True), (3, False)])
def test_lists_so_large_that_one_gives_the_other_away_get_a_warning(teacher, share, is_warned):
    lists = {"word_list": add_list("small", SMALL).pk, "size": len(SMALL.guesses) // share}
    page = teacher.post(NEW, FORM | lists, follow=True).text
    assert "The contest is made" in page
    assert ("members can prepare for those" in page) is is_warned
