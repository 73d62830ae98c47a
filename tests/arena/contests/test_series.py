"""What outlasts a round: deadlines, carried programs and their bytes."""

from datetime import UTC, datetime, timedelta
from threading import Event
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from arena.contests import organising
from arena.contests.closing import GRACE, advance_contests
from arena.contests.rounds import deadline_after, start_the_monthly_contest
from arena.contests.standings import final_standings
from arena.contests.taking_part import join
from arena.contests.words import draw_lists
from arena.entries.submissions import set_hidden
from arena.models import Source, Submission
from arena.models.contests import Contest, Repeat, Series
from arena.queue import turns
from sitekit.refusals import Conflict, Refusal
from solver.wordlist import WordList
from tests.arena.contests import factories
from tests.arena.contests.factories import close, drop_the_house, rule_on_all, send
from tests.arena.factories import queued
from tests.races import meanwhile
from tests.stack.programs import FIRST_CANDIDATE
from wordlists.storing import add_unlisted

pytestmark = pytest.mark.django_db

BERLIN = ZoneInfo("Europe/Berlin")


def berlin(*parts):
    return datetime(2027, *parts, tzinfo=BERLIN).astimezone(UTC)


def series_closing_at(deadline, repeat):
    made = factories.contest(closes_at=deadline, repeat=repeat, size=5)
    Series.objects.update(time_zone=BERLIN.key)
    return made


def round_after(contest, moment=None):
    """The round that opens when the scheduler comes by at that moment, or just after the close."""
    with time_machine.travel(moment or contest.closes_at + GRACE):
        rule_on_all()
        advance_contests(timezone.now())
        drop_the_house()
    return Contest.objects.get(previous=contest)


def rounds_from(first, count):
    rounds = [first]
    for _ in range(count):
        rounds.append(round_after(rounds[-1]))
    return rounds


@pytest.mark.parametrize(
    ("first", "repeat", "later"),
    [
        ((1, 28, 18), Repeat.MONTHLY, [(2, 28, 18), (3, 28, 18), (4, 28, 18)]),
        ((1, 31, 18), Repeat.MONTHLY, [(2, 28, 18), (3, 31, 18), (4, 30, 18)]),
        ((3, 21, 2, 30), Repeat.WEEKLY, [(3, 28, 3, 30), (4, 4, 2, 30)]),
    ],
)
def test_deadlines_are_counted_from_the_first_in_the_organisers_zone(first, repeat, later):
    rounds = rounds_from(series_closing_at(berlin(*first), repeat), len(later))
    assert [each.closes_at for each in rounds[1:]] == [berlin(*parts) for parts in later]


def test_closing_a_round_early_moves_no_later_deadline():
    first = series_closing_at(berlin(1, 28, 18), Repeat.MONTHLY)
    organising.move_deadline(first, berlin(1, 2), berlin(1, 2))
    assert round_after(first).closes_at == berlin(2, 28, 18)


def test_a_site_that_returns_just_before_a_deadline_skips_it():
    first = series_closing_at(berlin(1, 4, 18), Repeat.WEEKLY)
    assert round_after(first, berlin(1, 18, 17, 59)).closes_at == berlin(1, 25, 18)


def test_a_zone_may_go_by_the_old_name_that_a_browser_reports():
    first = datetime(2027, 1, 31, 20, tzinfo=UTC)  # There, it is already February.
    following = deadline_after(first, Repeat.MONTHLY, first, "Asia/Calcutta")
    assert following == datetime(2027, 2, 28, 20, tzinfo=UTC)


def test_the_api_takes_a_zone_and_refuses_an_unknown_one(client_of):
    def make(zone):
        wishes = {"name": "A", "closes_at": berlin(1, 4).isoformat(), "size": 5, "time_zone": zone}
        return client.post("/api/v1/contests/", wishes, content_type="application/json")

    client = client_of(factories.organiser())
    assert make("Europe/Atlantis").status_code == 400
    assert make(BERLIN.key).status_code == 201
    assert Series.objects.get().time_zone == BERLIN.key


def test_the_monthly_contest_takes_its_larger_terms_from_the_next_round_on(monkeypatch):
    monkeypatch.setattr(organising, "enter_the_programs", lambda *_: None)
    start_the_monthly_contest(timezone.now())
    Contest.objects.update(size=1000, cpu_seconds=None)
    following = round_after(Contest.objects.get())
    assert (following.size, following.cpu_seconds) == (4000, 60)


def test_the_repeats_end_although_a_round_between_was_deleted(client_of):
    first, second, third = rounds_from(factories.contest(repeat=Repeat.WEEKLY, size=5), 2)
    organising.delete_contest(second)
    assert organising.stop_repeating(first) == third
    assert Contest.objects.get(pk=third.pk).repeat == Repeat.NEVER
    assert client_of(first.organiser).get(first.get_absolute_url()).context["later"] == third


def test_the_editor_keeps_one_draft_for_all_rounds(user, client_of):
    rounds = rounds_from(factories.contest(repeat=Repeat.WEEKLY, public=True, size=5), 1)
    pages = [client_of(user).get(f"/arena/submit/?contest={each.pk}") for each in rounds]
    assert len({page.context["draft_of_contest"] for page in pages}) == 1


def test_a_program_sent_to_a_closed_round_is_offered_to_the_next(user, client_of):
    close(first := factories.contest(repeat=Repeat.WEEKLY, public=True, size=5))
    sent = {"code": FIRST_CANDIDATE, "rules": f"contest:{first.pk}"}
    page = client_of(user).post(f"/arena/submit/?contest={first.pk}", sent)
    assert "The contest has closed." in page.text
    ticked = [each.data["value"] for each in page.context["form"]["rules"] if each.data["selected"]]
    assert ticked == [f"contest:{first.next_round.pk}"]
    assert not Submission.objects.exists()


class TestCarriedPrograms:
    @pytest.fixture
    def members(self, make_user):
        return [make_user(f"member{number}") for number in range(3)]

    @pytest.fixture
    def second(self, members):
        first = factories.contest(repeat=Repeat.WEEKLY, size=5)
        for member in members:
            send(member, first)
        return round_after(first)

    def test_they_wait_behind_finals_and_later_uploads(self, second, user):
        queued(user, now=timezone.now() + timedelta(days=2))
        carried = turns.in_turn_order().values_list("carried", flat=True)
        assert list(carried) == [False] * 4 + [True] * 3

    def test_they_hold_one_worker_between_them(self, second):
        Submission.objects.filter(board__sealed=True).delete()
        assert turns.claim_next(timezone.now())
        assert turns.claim_next(timezone.now()) is None

    def test_they_spend_none_of_their_authors_allowance(self, second, members, settings):
        settings.ARENA_MAX_WAITING = settings.ARENA_UPLOADS_PER_HOUR = 1
        with time_machine.travel(second.opens_at + timedelta(minutes=1)):
            assert send(members[0], second).board.contest == second

    def test_their_bytes_are_stored_once_and_go_with_the_last_copy(self, second, members):
        assert (Submission.objects.count(), Source.objects.count()) == (9, 3)
        organising.delete_contest(second.previous)
        assert (Submission.objects.count(), Source.objects.count()) == (3, 3)
        members[0].delete()
        assert Source.objects.count() == 2
        organising.delete_contest(second)
        assert not Source.objects.exists()
        assert not Series.objects.exists()

    def test_hiding_one_reaches_its_copies(self, second, members):
        first = second.previous
        set_hidden(first.practice_board.submissions.get(author=members[0]), True)
        close(first)
        ranks = {each.member.user: each.rank for each in final_standings(first)}
        assert ranks == {members[0]: None, members[1]: 1, members[2]: 1}
        assert not Submission.objects.entries().filter(author=members[0]).exists()


def test_a_public_series_leaves_behind_who_stays_away_and_says_so(make_user, client_of, mailoutbox):
    away, present = make_user("away"), make_user("present")
    away.email = "away@example.com"
    away.save()
    contest = factories.contest(repeat=Repeat.WEEKLY, public=True, size=5)
    for member in (away, present):
        send(member, contest)
    *_, fourth = rounds_from(contest, 3)
    assert fourth.members.count() == 2
    client_of(present).get(contest.get_absolute_url())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transaction, "on_commit", lambda then: then())
        patch.setattr(turns, "wake_a_worker", lambda: None)
        fifth = round_after(fourth)
    assert [member.user for member in fifth.members.all()] == [present]
    assert [mail.to for mail in mailoutbox] == [[away.email]]
    told = "You have not visited Autumn for 3 rounds"
    assert told in mailoutbox[0].body
    assert told in client_of(away).get(fifth.get_absolute_url()).text
    assert told not in client_of(present).get(fifth.get_absolute_url()).text


def test_an_organiser_may_run_only_so_many_contests_at_once(settings):
    settings.ARENA_MAX_OPEN_CONTESTS = 2
    first, _ = factories.contest(size=5), factories.contest(size=5)
    with pytest.raises(Conflict, match="You already run 2 contests"):
        factories.contest(size=5)
    close(first)
    factories.contest(size=5)
    assert Series.objects.count() == 3


def test_a_list_too_small_for_a_contest_is_told_so():
    tiny = add_unlisted("tiny", WordList.of(["crane", "slate", "moist"], ()))
    with pytest.raises(Refusal, match="too small for a contest: two lists need 4 words"):
        draw_lists(tiny, 2)


@pytest.mark.parametrize(
    "path", ["/arena/contests/{}/", "/api/v1/contests/{}/", "/arena/submit/?contest={}"]
)
def test_a_removed_member_is_told_that_they_were(path, user, make_user, client_of):
    contest = factories.contest(size=5)
    organising.remove_member(join(user, contest, timezone.now()))
    for reader, is_told in ((user, True), (make_user("stranger"), False)):
        response = client_of(reader).get(path.format(contest.pk))
        assert response.status_code == 404
        assert ("The organiser has removed you" in response.text) == is_told


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("who", ["member", "organiser"])
def test_an_account_can_be_deleted_during_the_unseal(who, user):
    contest = factories.contest(repeat=Repeat.WEEKLY, size=5)
    send(user, contest)
    rule_on_all()
    factories.pass_the_deadline(contest)
    leaver, unsealed = user if who == "member" else contest.organiser, Event()

    def leave():
        assert unsealed.wait(30)
        leaver.delete()

    with meanwhile(leave) as leaving, transaction.atomic():
        advance_contests(timezone.now())
        unsealed.set()
        Event().wait(0.3)  # For the deletion to list the account's rows and reach the lock.
    leaving.result()
    following = Contest.objects.get(previous=contest)
    assert Submission.objects.exclude(author=None).count() == (0 if who == "member" else 3)
    assert following.repeat == (Repeat.WEEKLY if who == "member" else Repeat.NEVER)


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_stored_rounds_become_a_series_and_their_copies_share_bytes(user, client_of):
    first = series_closing_at(datetime(2027, 1, 31, 18, tzinfo=UTC), Repeat.MONTHLY)
    send(user, first)
    second = round_after(first)
    factories.contest(size=5)
    stored = Submission.objects.order_by("pk").values_list("carried", "source__content")
    before, executor = list(stored.all()), MigrationExecutor(connection)
    executor.migrate([("arena", "0013_search_checkpoints")])
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT COUNT(*) FROM arena_source")
            assert cursor.fetchone() == (3,)
    finally:
        MigrationExecutor(connection).migrate(executor.loader.graph.leaf_nodes())
    assert list(stored.all()) == before
    assert (Source.objects.count(), Series.objects.count()) == (1, 2)
    second.refresh_from_db()
    editor = client_of(user).get(f"/arena/submit/?contest={second.pk}").text
    assert f'data-draft="{user.pk}.editor.contest{second.pk}"' in editor  # As browsers have it.
    assert factories.contest(size=5).series_id > second.series_id
    assert round_after(second).closes_at == datetime(2027, 3, 31, 18, tzinfo=UTC)
    assert queued(user).source_id != Source.objects.earliest("pk").pk
