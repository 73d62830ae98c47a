"""A later deadline for one member."""

from datetime import timedelta

import pytest
from django.utils import timezone

from arena.contests.closing import GRACE, advance_contests
from arena.contests.extensions import set_own_deadline
from arena.contests.organising import move_deadline, remove_member
from arena.contests.taking_part import choose_final, join
from arena.entries.submissions import withdraw
from arena.models import Job
from arena.models.contests import Contest
from arena.submitting.destinations import open_contests
from sitekit.refusals import Conflict
from tests.arena.contests import factories
from tests.arena.contests.factories import pass_the_deadline, rule_on_all, send

pytestmark = pytest.mark.django_db


@pytest.fixture
def contest():
    return factories.contest(repeat="weekly")


@pytest.fixture
def late(contest, make_user):
    member = join(make_user("latecomer"), contest, timezone.now())
    set_own_deadline(member, contest.closes_at + timedelta(2), timezone.now())
    return member


def is_unsealed_at(moment, contest):
    advance_contests(moment)
    contest.refresh_from_db()
    return contest.unsealed_at is not None


def test_only_that_member_may_upload_choose_and_withdraw_until_then(contest, late, user):
    own, other = send(late.user, contest), send(user, contest)
    rule_on_all()
    pass_the_deadline(contest)

    def writes(entry, now):
        yield lambda: choose_final(entry.author, contest, entry, now)
        yield lambda: withdraw(entry, now)

    now = timezone.now()
    for write in (*writes(other, now), *writes(own, late.deadline), lambda: send(user, contest)):
        with pytest.raises(Conflict, match="has closed"):
            write()
    for write in writes(own, now):
        write()
    assert own.withdrawn
    assert send(late.user, contest).board == contest.practice_board
    assert [list(open_contests(each, now)) for each in (late.user, user)] == [[contest], []]


def test_the_close_and_the_next_round_wait_for_the_last_deadline(contest, late):
    assert not is_unsealed_at(late.deadline, contest)
    assert is_unsealed_at(late.deadline + GRACE, contest)
    assert contest.next_round.opens_at == late.deadline
    assert contest.next_round.members.get().deadline is None
    with pytest.raises(Conflict, match="sealed list is in play"):
        set_own_deadline(late, late.deadline + timedelta(1), timezone.now())


@pytest.mark.parametrize(
    "end",
    [
        remove_member,
        lambda member: member.user.delete(),
        lambda member: set_own_deadline(member, None, timezone.now()),
        lambda member: move_deadline(member.contest, now := timezone.now(), now),
    ],
)
@pytest.mark.parametrize("is_waiting", [False, True])
def test_the_wait_ends_with_the_extension(contest, late, end, is_waiting):
    if is_waiting:
        pass_the_deadline(contest)
    end(late)
    assert is_unsealed_at(max(contest.closes_at, timezone.now()) + 2 * GRACE, contest)


def test_a_deadline_moved_past_an_extension_is_everyones(contest, late):
    move_deadline(contest, later := late.deadline + timedelta(1), timezone.now())
    assert contest.deadline_for(late.user_id) == contest.last_deadline == later


def test_pages_show_each_their_own_stage(contest, late, user, client_of):
    join(user, contest, timezone.now())
    pass_the_deadline(contest)
    theirs, others = (
        client_of(each).get(contest.get_absolute_url()).text for each in (late.user, user)
    )
    for text in ("Your own deadline", "Submit a program"):
        assert (text in theirs, text in others) == (True, False)
    assert "stays shut until the last deadline" in others
    assert others.count("latecomer") == 1  # In the standings.
    editor = client_of(late.user).get(f"/arena/submit/?contest={contest.pk}").text
    assert "takes no more programs" not in editor
    organisers = client_of(contest.organiser).get(f"{contest.get_absolute_url()}organise/").text
    assert "Close it now" in organisers


def test_an_entrys_page_offers_withdrawing_only_to_that_member(contest, late, user, client_of):
    entries = [send(each, contest) for each in (late.user, user)]
    rule_on_all()
    pass_the_deadline(contest)
    pages = [client_of(each.author).get(each.get_absolute_url()).text for each in entries]
    assert [">Withdraw" in page for page in pages] == [True, False]


def test_the_arenas_front_page_shows_each_their_own_stage(contest, late, user, client_of):
    Contest.objects.update(public=True, by_the_house=True)
    pass_the_deadline(contest)
    theirs, others = (client_of(each).get("/arena/").text for each in (late.user, user))
    assert ("Enter the contest" in theirs, "Enter the contest" in others) == (True, False)
    for page in (others, client_of(user).get("/arena/contests/").text):
        assert "Closed: waiting for the last deadline" in page


def test_the_line_to_reach_is_still_sought_for_that_member(contest, late):
    pass_the_deadline(contest)
    advance_contests(timezone.now())
    assert Job.objects.get().board == contest.practice_board


def test_the_organisers_page_sets_and_clears_it(contest, late, client_of):
    teacher = client_of(contest.organiser)
    path = f"{contest.get_absolute_url()}extend/{late.user_id}/"
    soon = f"{timezone.now() + timedelta(hours=1):%Y-%m-%dT%H:%M}"
    assert "Choose a time after" in teacher.post(path, {"closes_at": soon, "time_zone": "UTC"}).text
    teacher.post(path, {"closes_at": "2100-01-01T09:00", "time_zone": "Asia/Tokyo"})
    assert contest.last_deadline.isoformat() == "2100-01-01T00:00:00+00:00"
    teacher.post(path, {"clear": ""})
    assert contest.last_deadline == contest.closes_at


def test_the_api_sets_and_clears_it(contest, late, client_of):
    teacher, member = client_of(contest.organiser), client_of(late.user)
    base, when = f"/api/v1/contests/{contest.pk}/", "2100-01-01T00:00:00Z"
    path = f"{base}members/{late.pk}/deadline/"
    assert member.put(path, {"closes_at": when}, "application/json").status_code == 404
    assert teacher.put(path, {"closes_at": when}, "application/json").json()["closes_at"] == when
    pass_the_deadline(contest)
    shown = member.get(base).json()
    assert (shown["status"], shown["your_deadline"], shown["last_deadline"]) == ("open", when, when)
    assert teacher.delete(path).status_code == 204
    assert member.get(base).json()["status"] == "judging"
