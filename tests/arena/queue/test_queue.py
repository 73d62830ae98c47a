from datetime import timedelta

import pytest
from celery import current_app
from django.db import transaction
from kombu.exceptions import OperationalError

from arena.entries import submissions
from arena.judge import Ruling, Verdict
from arena.models import Report, Status
from arena.queue import leases, turns
from arena.queue.figures import queue_figures
from tests.arena.factories import NOON, Shaped, fresh, queued
from tests.races import race

pytestmark = pytest.mark.django_db

ACCEPTED = Ruling(Verdict.ACCEPTED, "Accepted.", Shaped.like((1, 2)))


def at(seconds):
    return NOON + timedelta(seconds=seconds)


@pytest.fixture(autouse=True)
def lease_of_thirty_seconds(settings):
    settings.ARENA_LEASE_SECONDS = 30


@pytest.fixture
def messages(monkeypatch):
    sent = []
    monkeypatch.setattr(current_app, "send_task", lambda name, **options: sent.append(name))
    return sent


class TestLeases:
    def test_a_message_that_arrives_twice_is_judged_once(self, user):
        submission = queued(user)
        lease = turns.claim_next(NOON)
        assert turns.claim_next(NOON) is None
        assert leases.record_verdict(lease, ACCEPTED, NOON)
        assert turns.claim_next(NOON) is None
        assert not leases.record_verdict(lease, ACCEPTED, NOON)
        assert fresh(submission).tries == 1

    def test_heartbeats_keep_a_long_run_from_the_sweep(self, user):
        submission = queued(user)
        lease = turns.claim_next(NOON)
        assert leases.renew(lease, 463, at(25))
        turns.sweep(at(50))
        assert (fresh(submission).status, fresh(submission).progress) == (Status.RUNNING, 0.2)

    def test_a_silent_worker_loses_its_lease_and_its_late_result_is_refused(self, user):
        submission = queued(user)
        late = turns.claim_next(NOON)
        turns.sweep(at(31))
        current = turns.claim_next(at(32))

        assert not leases.renew(late, 100, at(33))
        assert not leases.record_verdict(late, Ruling(Verdict.CRASHED, "Late."), at(33))
        assert not leases.record_verdict(late, Ruling(Verdict.JUDGE_ERROR, "Late."), at(33))
        leases.hand_back(late)
        assert not Report.objects.exists()

        assert leases.record_verdict(current, ACCEPTED, at(34))
        assert (fresh(submission).verdict, fresh(submission).tries) == ("accepted", 2)

    def test_a_submission_that_kills_three_workers_is_a_judge_error(self, user):
        submission = queued(user)
        for minute in range(3):
            assert turns.claim_next(at(60 * minute))
            turns.sweep(at(60 * minute + 31))
        assert turns.claim_next(at(999)) is None
        assert (fresh(submission).verdict, fresh(submission).tries) == ("judge_error", 3)
        assert "not the bot's" in fresh(submission).message

    def test_the_judges_own_failure_earns_another_try(self, user):
        submission = queued(user)
        leases.record_verdict(turns.claim_next(NOON), Ruling(Verdict.JUDGE_ERROR, "No."), NOON)
        assert (fresh(submission).status, fresh(submission).verdict) == (Status.QUEUED, "")

    def test_clean_stops_spend_no_try_and_keep_the_place(self, user, make_user):
        first = queued(user, now=NOON)
        queued(make_user("bob"), now=at(1))
        for _ in range(5):
            lease = turns.claim_next(at(2))
            assert lease.submission_id == first.pk
            leases.hand_back(lease)
        assert fresh(first).tries == 0

    @pytest.mark.parametrize("end", [submissions.withdraw, submissions.rejudge])
    def test_withdrawing_or_rejudging_ends_the_lease(self, user, end):
        submission = queued(user)
        lease = turns.claim_next(NOON)
        end(submission, NOON)
        assert not leases.record_verdict(lease, ACCEPTED, NOON)

    @pytest.mark.django_db(transaction=True)
    def test_racing_workers_take_one_submission_of_each_author(self, make_user, messages):
        for author in map(make_user, ["ada", "bob", "cyd"]):
            queued(author)
            queued(author)
        claimed = [lease for lease in race(lambda: turns.claim_next(NOON), 8) if lease]
        authors = sorted(lease.held.get().author_name for lease in claimed)
        assert authors == ["ada", "bob", "cyd"]


class TestFairness:
    def order_of_judging(self):
        names, seconds = [], 100
        while lease := turns.claim_next(at(seconds := seconds + 1)):
            names.append(lease.held.get().name)
            leases.record_verdict(lease, ACCEPTED, at(seconds))
        return names

    def test_authors_take_turns_and_the_house_goes_last(self, user, make_user):
        bob = make_user("bob")
        uploads = [(None, "house"), (user, "a1"), (user, "a2"), (user, "a3"), (bob, "b1")]
        for second, (author, name) in enumerate([*uploads, (bob, "b2")]):
            queued(author, name=name, now=at(second))
        assert self.order_of_judging() == ["a1", "b1", "a2", "b2", "a3", "house"]

    def test_a_newcomer_does_not_pass_someone_who_has_waited_longer(self, user, make_user):
        queued(user, now=NOON)
        leases.record_verdict(turns.claim_next(NOON), ACCEPTED, at(1))
        queued(user, name="regular", now=at(2))
        queued(make_user("bob"), name="newcomer", now=at(3))
        assert self.order_of_judging() == ["regular", "newcomer"]

    def test_one_account_cannot_hold_a_second_worker(self, user, make_user):
        queued(user, now=NOON)
        second = queued(user, now=at(1))
        turns.claim_next(at(2))
        assert turns.claim_next(at(2)) is None
        assert leases.claim(second.pk, at(2)) is None
        other = queued(make_user("bob"), now=at(3))
        assert [turns.submissions_ahead(each) for each in (other, second)] == [0, 1]
        assert turns.claim_next(at(4)).submission_id == other.pk


@pytest.mark.django_db(transaction=True)
class TestWaking:
    def test_the_message_is_sent_only_after_the_commit(self, user, messages):
        with transaction.atomic():
            queued(user)
            assert messages == []
        assert messages == [turns.JUDGE_NEXT_TASK]

    def test_with_the_broker_down_an_upload_is_kept_for_a_later_sweep(
        self, user, messages, monkeypatch
    ):
        def refuse(*args, **options):
            raise OperationalError("Connection refused")

        with monkeypatch.context() as outage:
            outage.setattr(current_app, "send_task", refuse)
            submission = queued(user)
            turns.sweep(NOON)
        assert (fresh(submission).status, messages) == (Status.QUEUED, [])
        turns.sweep(NOON)
        assert messages == [turns.JUDGE_NEXT_TASK]

    def test_a_sweep_with_nothing_to_claim_sends_nothing(self, user, messages):
        queued(user)
        queued(user)
        turns.claim_next(NOON)
        messages.clear()
        turns.sweep(NOON)
        assert messages == []


def test_admins_see_the_queues_length_waits_and_verdicts(user, make_user):
    for wait, ruling in [(2, ACCEPTED), (6, Ruling(Verdict.CRASHED, "Oops."))]:
        queued(user, now=NOON)
        leases.record_verdict(turns.claim_next(at(wait)), ruling, at(10))
    for second in (20, 30, 40):
        queued(user, now=at(second))
    turns.claim_next(at(50))

    figures = queue_figures(at(60))
    assert (figures.queued, figures.running, figures.oldest_wait_seconds) == (2, 1, 30)
    assert (figures.mean_wait_seconds, figures.longest_wait_seconds) == (4, 6)
    assert {verdict for verdict, count in figures.verdicts.items() if count} == {
        "accepted",
        "crashed",
    }
    assert queue_figures(at(2 * 86400)).mean_wait_seconds is None
