import csv

import pytest
from django.contrib.auth.models import User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone

from arena.contests.organising import remove_member
from arena.contests.roster.files import Person
from arena.contests.roster.rows import add_to_roster
from arena.contests.taking_part import join
from arena.models.contests import RosterRow
from tests.arena.contests import factories
from wordlesite.accounts.changes import delete_accounts

pytestmark = pytest.mark.django_db

ADA = Person("s1", "Ada Lovelace", "ada@uni.example")
ALAN = Person("s2", "=Alan <b>Turing</b>", "alan@uni.example")


@pytest.fixture
def contest():
    contest = factories.contest()
    add_to_roster(contest.series, [ADA, ALAN])
    return contest


@pytest.fixture
def teacher(contest, client_of):
    return client_of(contest.organiser)


def row_of(person):
    return RosterRow.objects.get(identifier=person.identifier)


def link_of(person):
    return row_of(person).get_absolute_url()


def table(response):
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def upload(teacher, contest, text):
    file = SimpleUploadedFile("class.csv", text.encode())
    return teacher.post(f"{contest.get_absolute_url()}roster/", {"file": file}, follow=True).text


def test_uploading_again_adds_and_updates_and_keeps_ties(contest, teacher, user, client_of):
    client_of(user).post(link := link_of(ADA))
    page = upload(teacher, contest, "ID,Name\ns1,Ada King\ns3,Grace Hopper")
    assert "Added: 1. Updated: 1. Unchanged: 0." in page
    assert "taken from “ID”" in page
    assert "Listed: 3. Not joined: 2." in page
    assert page.index("Grace Hopper") < page.index("Ada King")
    assert "<b>Turing" not in page
    row = row_of(ADA)
    assert (row.name, row.email, row.user, link_of(ADA)) == ("Ada King", ADA.email, user, link)


def test_a_person_under_a_new_identifier_keeps_their_row(contest):
    link = link_of(ADA)
    assert add_to_roster(contest.series, [renamed := ADA._replace(identifier="1")]) == (0, 1, 0)
    assert link_of(renamed) == link


def test_a_refused_file_changes_nothing(contest, teacher):
    assert "Lines 2 and 3 differ" in upload(teacher, contest, "id,name\ns9,Bo\ns9,Cy")
    assert RosterRow.objects.count() == 2


def test_a_link_ties_one_account_and_an_account_takes_one_link(
    contest, teacher, client, user, make_user, client_of
):
    link = table(teacher.get(f"{contest.get_absolute_url()}roster/links.csv"))[0]["link"]
    assert f"signup/?next={link_of(ADA)}" in client.get(link).text
    ada, eve = client_of(user), client_of(make_user("eve"))
    assert ADA.name in ada.get(link).text
    assert row_of(ADA).user is None
    for method in (ada.post, ada.post, ada.get):
        assert method(link).url == contest.get_absolute_url()
    for other in (eve, client):
        page = other.get(link).text
        assert "has been used" in page
        assert ADA.name not in page
    assert eve.post(link).status_code == ada.post(link_of(ALAN)).status_code == 409
    assert [member.user for member in contest.members.all()] == [user]
    assert (row_of(ADA).user, row_of(ALAN).user) == (user, None)


def test_after_the_close_a_link_serves_only_a_member(contest, user, make_user, client_of):
    join(user, contest, timezone.now())
    factories.pass_the_deadline(contest)
    assert client_of(make_user("late")).post(link_of(ALAN)).status_code == 409
    assert "Tie my account" in client_of(user).get(link_of(ADA)).text
    client_of(user).post(link_of(ADA))
    assert (row_of(ADA).user, row_of(ALAN).user) == (user, None)


def test_untying_or_removing_a_row_ends_its_link(contest, teacher, user, client_of, client):
    links = [link_of(ADA), link_of(ALAN)]
    client_of(user).post(links[0])
    teacher.post(f"{contest.get_absolute_url()}roster/{row_of(ADA).pk}/untie/")
    teacher.post(f"{contest.get_absolute_url()}roster/{row_of(ALAN).pk}/remove/")
    assert [client.get(link).status_code for link in (*links, link_of(ADA))] == [404, 404, 200]
    assert RosterRow.objects.get().user is None
    assert contest.members.present().get().user == user


def test_the_results_have_everyone_on_the_roster_or_in_the_contest(
    contest, teacher, make_user, client_of
):
    add_to_roster(contest.series, [out := Person("s3", "Out", "")])
    client_of(ada := make_user("ada")).post(link_of(ADA))
    client_of(make_user("out")).post(link_of(out))
    remove_member(contest.members.get(user__username="out"))
    join(make_user("guest"), contest, timezone.now())
    factories.send(ada, contest)
    factories.close(contest)
    rows = table(teacher.get(f"{contest.get_absolute_url()}results.csv"))
    assert list(rows[0])[-4:] == ["same_source_as", "identifier", "roster_name", "email"]
    assert [(row["name"], row["verdict"], *list(row.values())[-3:]) for row in rows] == [
        ("ada", "accepted", *ADA),
        ("guest", "no program", "", "", ""),
        ("", "not joined", "s2", f"'{ALAN.name}", ALAN.email),
        ("out", "removed", *out),
    ]


def test_a_row_is_in_its_persons_data_and_keeps_only_its_identifier_after_them(
    contest, user, client_of
):
    client_of(user).post(link := link_of(ADA))
    data = client_of(user).get("/accounts/data/").json()
    assert data["contests"]["rosters"] == [{"contest": "Autumn", **ADA._asdict()}]
    delete_accounts(User.objects.filter(pk=user.pk))
    row = row_of(ADA)
    assert (row.name, row.email, row.user) == ("", "", None)
    assert link_of(ADA) != link
