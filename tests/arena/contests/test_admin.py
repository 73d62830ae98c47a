import pytest
from django.contrib.auth.models import Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from arena.contests.closing import GRACE, advance_contests
from arena.contests.organising import delete_contest
from arena.contests.rounds import start_the_monthly_contest
from arena.contests.standings import standings_of
from arena.contests.words import Lists
from arena.models import Board, Submission
from arena.models.contests import Contest
from sitekit.refusals import Conflict
from tests.arena.contests import factories as make
from tests.arena.factories import queued
from wordlists.models import StoredList

pytestmark = pytest.mark.django_db

CONTESTS, SUBMISSIONS = "/admin/arena/contest/", "/admin/arena/submission/"


def act(client, where, action, *chosen, **more):
    form = {"action": action, "_selected_action": [row.pk for row in chosen]} | more
    return client.post(where, form, follow=True)


@pytest.fixture
def monthly():
    start_the_monthly_contest(timezone.now())
    return Contest.objects.get(by_the_house=True)


def test_the_list_shows_members_and_queue_in_a_fixed_number_of_queries(admin_client, make_user):
    def visit():
        with CaptureQueriesContext(connection) as queries:
            return admin_client.get(CONTESTS).text, len(queries)

    make.contest()
    _, few = visit()
    contest = make.contest()
    for name in ("bob", "cy"):
        make.send(make_user(name), contest)
    page, many = visit()
    assert few == many
    assert 'member_count">2<' in page
    assert "2 waiting for a verdict" in page
    assert (
        "<bdi>bob</bdi>, <bdi>cy</bdi>" in admin_client.get(f"{CONTESTS}{contest.pk}/change/").text
    )


def test_submissions_and_jobs_are_filtered_by_contest(admin_client, user):
    contest = make.contest()
    sent = make.send(user, contest)
    queued(user)
    job = contest.practice_board.jobs.create(kind="optimum", queued_at=timezone.now())
    Board.objects.get(name="golf").jobs.create(kind="optimum", queued_at=timezone.now())
    for where, expected in ((SUBMISSIONS, sent), ("/admin/arena/job/", job)):
        listed = admin_client.get(f"{where}?board__contest__id__exact={contest.pk}").context["cl"]
        assert list(listed.result_list) == [expected]


def test_an_admin_ends_the_monthly_contest_and_a_start_leaves_it_ended(admin_client, monthly):
    make.drop_the_house()
    assert "No round will follow" in act(admin_client, CONTESTS, "end_repeating", monthly).text
    assert "is closed." in act(admin_client, CONTESTS, "close_now", monthly).text
    assert "has closed" in act(admin_client, CONTESTS, "close_now", monthly).text
    advance_contests(timezone.now() + GRACE)
    start_the_monthly_contest(timezone.now())
    assert Contest.objects.get().unsealed_at


def test_deleting_takes_the_lists_too_but_never_the_houses_contest(admin_client, user, monthly):
    lists = StoredList.with_unlisted.count()
    contest = make.contest()
    make.send(user, contest)
    refused = act(admin_client, CONTESTS, "delete_selected", contest, monthly, post="yes")
    assert "cannot be deleted" in refused.text
    assert admin_client.post(f"{CONTESTS}{monthly.pk}/delete/", {"post": "yes"}).status_code == 403
    with pytest.raises(Conflict):
        delete_contest(monthly)
    admin_client.post(f"{CONTESTS}{contest.pk}/delete/", {"post": "yes"})
    assert (Contest.objects.get(), StoredList.with_unlisted.count()) == (monthly, lists)


def test_no_page_shows_an_admin_a_sealed_word_before_the_end(admin_client, user):
    contest = make.contest(own_lists=Lists(["crane", "moist"], ["vozhd", "waqfs"]))
    make.send(user, contest)
    make.rule_on_all()
    make.pass_the_deadline(contest)
    advance_contests(timezone.now())
    make.drop_the_house()
    make.rule_on_all()
    final = contest.members.get().final
    Submission.objects.filter(pk=final.pk).update(message="It crashed on vozhd.")
    its_page = f"{SUBMISSIONS}{final.pk}/change/"
    for path in (its_page, f"{CONTESTS}{contest.pk}/change/", f"{CONTESTS}{contest.pk}/delete/"):
        response = admin_client.get(path)
        assert response.status_code == 200
        assert "vozhd" not in response.text
    assert admin_client.get(final.get_absolute_url()).status_code == 404
    advance_contests(timezone.now())
    assert "vozhd" in admin_client.get(its_page).text


def test_hiding_and_rejudging_reach_the_final_standings(admin_client, user):
    def ranks():
        return [standing.rank for standing in standings_of(contest)]

    contest = make.contest()
    make.send(user, contest)
    make.close(contest)
    final = contest.members.get().final
    act(admin_client, SUBMISSIONS, "hide", final)
    assert ranks() == [None]
    act(admin_client, SUBMISSIONS, "show", final)
    assert ranks() == [1]

    final.source.content = b"def guess(history, candidates):\n    return 1 / 0\n"
    final.source.save()
    act(admin_client, SUBMISSIONS, "rejudge", final)
    make.rule_on_all()
    advance_contests(timezone.now())
    assert [standing.verdict for standing in standings_of(contest)] == ["crashed"]


def test_an_admin_lets_anyone_organise_without_making_them_staff(admin_client, user):
    act(admin_client, "/admin/auth/user/", "let_organise", user)
    allowed = User.objects.get(pk=user.pk)
    assert (allowed.has_perm("arena.add_contest"), allowed.is_staff) == (True, False)


def test_staff_who_may_only_view_cannot_close(client_of, make_user):
    viewer, contest = make_user("viewer", is_staff=True), make.contest()
    viewer.user_permissions.add(Permission.objects.get(codename="view_contest"))
    act(client_of(viewer), CONTESTS, "close_now", contest)
    assert Contest.objects.get().stage(timezone.now()) == "open"
