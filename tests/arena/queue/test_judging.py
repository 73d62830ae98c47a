"""A worker's turn, with the real judge and sandbox."""

from threading import Event

import pytest
from django.db import OperationalError
from django.utils import timezone

from arena import tasks
from arena.entries import submissions
from arena.judge import Kind
from arena.models import Status
from arena.queue import confinement, judging, leases, turns
from tests.arena.factories import (
    FIRST_CANDIDATE,
    first_candidate_tree,
    fresh,
    judge_all,
    queued,
)
from tests.races import meanwhile
from tests.stack.programs import FIRST_CANDIDATE_HISTOGRAM, SLEEPING
from tests.stack.waiting import wait_for

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

READS_THIS_FILE = f"open({__file__!r}).close()\n".encode() + FIRST_CANDIDATE


def test_the_task_stores_verdict_tree_and_histogram(user):
    submission = queued(user, b"print('hello \\0')\n" + FIRST_CANDIDATE)
    tasks.judge_next()
    done = fresh(submission)
    assert (done.status, done.verdict, done.progress) == (Status.DONE, "accepted", 1)
    assert done.histogram == FIRST_CANDIDATE_HISTOGRAM
    assert done.obeys_hard_mode
    assert done.cpu_seconds > 0
    assert done.peak_memory_bytes > 0
    assert done.report.read_tree() == first_candidate_tree()
    assert done.report.log.startswith("hello")


def test_a_crash_is_the_bots_fault_and_is_not_tried_again(user):
    submission = queued(user, b"def guess(h, c):\n    raise ValueError('\\0 \\ud800 boom')\n")
    judge_all()
    done = fresh(submission)
    assert (done.verdict, done.tries, done.histogram) == ("crashed", 1, None)
    assert "boom" in done.message


def test_a_fault_in_the_judge_is_tried_three_times_and_shows_no_internals(user, monkeypatch):
    def fail(*args, **options):
        raise RuntimeError("/srv/secret")

    monkeypatch.setattr(judging, "judge", fail)
    submission = queued(user)
    judge_all()
    assert (fresh(submission).verdict, fresh(submission).tries) == ("judge_error", 3)
    assert "secret" not in fresh(submission).message


def test_a_run_outlives_a_heartbeat_that_the_database_missed(user, monkeypatch):
    def fail(*args):
        raise OperationalError("the database is restarting")

    queued(user)
    monkeypatch.setattr(judging, "HEARTBEAT_SECONDS", 0)
    monkeypatch.setattr(leases, "renew", fail)
    reconnections = []
    monkeypatch.setattr(judging, "close_old_connections", lambda: reconnections.append(1))
    judging.Heartbeat(turns.claim_next(timezone.now()), Event())(5)
    assert reconnections == [1]


@pytest.mark.django_db(transaction=True)
class TestWhileAProgramSleeps:
    @pytest.fixture
    def run(self, user):
        submission, stop = queued(user, SLEEPING.encode()), Event()
        with meanwhile(lambda: judging.judge_next(stop)) as worker:
            try:
                first_expiry = wait_for(lambda: fresh(submission).lease_expires_at)
                wait_for(lambda: fresh(submission).lease_expires_at > first_expiry)
                yield submission, stop, worker
            finally:
                stop.set()

    def test_a_clean_stop_requeues_it_without_spending_a_try(self, run):
        submission, stop, worker = run
        stop.set()
        worker.result(timeout=30)
        assert not judging.judge_next(stop)
        assert (fresh(submission).status, fresh(submission).tries) == (Status.QUEUED, 0)

    def test_withdrawing_it_frees_the_worker(self, run):
        submission, _, worker = run
        submissions.withdraw(submission, timezone.now())
        worker.result(timeout=30)
        assert (fresh(submission).status, fresh(submission).verdict) == (Status.DONE, "")

    def test_deleting_its_author_frees_the_worker(self, run):
        submission, _, worker = run
        submission.author.delete()
        assert worker.result(timeout=30)


class TestConfinement:
    def test_staff_programs_are_confined_like_any_other(self, admin_user):
        submission = queued(admin_user, READS_THIS_FILE)
        judge_all()
        assert fresh(submission).verdict == "crashed"

    def test_with_the_sandbox_off_only_staff_programs_run(self, settings, user, admin_user):
        by_staff, by_user = queued(admin_user, READS_THIS_FILE), queued(user, READS_THIS_FILE)
        settings.ARENA_SANDBOX = False
        judge_all()
        assert (fresh(by_staff).verdict, fresh(by_user).verdict) == ("accepted", "judge_error")

    def test_a_worker_without_a_sandbox_judges_only_trees_and_the_house(
        self, admin_user, monkeypatch
    ):
        monkeypatch.setattr(confinement, "self_test", lambda: "This kernel has no Landlock.")
        program, house = queued(admin_user), queued(None)
        tree = queued(admin_user, first_candidate_tree().to_text().encode(), kind=Kind.TREE)
        judge_all()
        verdicts = [fresh(each).verdict for each in (program, house, tree)]
        assert verdicts == ["", "accepted", "accepted"]
        assert (fresh(program).status, fresh(program).tries) == ("queued", 0)
